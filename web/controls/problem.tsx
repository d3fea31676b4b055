import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { faultOf } from "../app/fault.ts";

/** What went wrong, if anything: small beside a control, or as a band across the results. */
export function Problem(props: { text?: string; isWide?: boolean }): JSX.Element | null {
  return props.text ? (
    <p class={props.isWide ? "alert" : "problem"} role="alert">
      {props.text}
    </p>
  ) : null;
}

/** Runs a control's work, and says why if it fails: until the next try, or until `key` changes. */
export function useProblem(key?: unknown) {
  const [last, setLast] = useState<{ key: unknown; text: string }>();
  const run = async (work: () => unknown): Promise<void> => {
    setLast(undefined);
    try {
      await work();
    } catch (error) {
      setLast({ key, text: faultOf(error).message });
    }
  };
  const problem = <Problem text={last?.key === key ? last?.text : undefined} />;
  return [(work: () => unknown): void => void run(work), problem] as const;
}
