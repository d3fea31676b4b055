import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { faultOf } from "../app/fault.ts";
import { Problem } from "./problem.tsx";

interface ActionProps {
  /** May return a word to show in place of the label. */
  run: () => unknown;
  isDisabled?: boolean;
  children: ComponentChildren;
}

/** A button for work that takes a moment and may fail. */
export function Action({ run, isDisabled, children }: ActionProps): JSX.Element {
  const [state, setState] = useState<{ isBusy?: boolean; problem?: string; word?: string }>({});
  const act = async (): Promise<void> => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    try {
      const word = await run();
      setState(typeof word === "string" ? { word } : {});
    } catch (error) {
      setState({ problem: faultOf(error).message });
    }
  };
  return (
    <>
      <button
        class="action"
        disabled={isDisabled}
        aria-busy={state.isBusy}
        onClick={() => void act()}
        onBlur={() => state.word && setState({})}
      >
        {/* The label keeps its room, so that nothing moves from under the next click. */}
        <span style={state.word && { visibility: "hidden" }}>{children}</span>
        <span aria-live="polite">{state.word}</span>
      </button>
      <Problem text={state.problem} />
    </>
  );
}
