// "Solve for", beside a control, and the range and goal that then take the control's place.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { InputError } from "../../../analysis/model/input-error.ts";
import { MAX_UNKNOWNS } from "../../../analysis/model/derived/derived.ts";
import type { Input } from "../../../analysis/model/shot/records/inputs.ts";
import type { Bounds } from "../../../analysis/model/shot/release.ts";
import { Select } from "../choices.tsx";
import { QuantityField } from "../fields.tsx";
import { FormulaField } from "../formula/formula-field.tsx";
import {
  setDerived,
  GOALS,
  scopeFor,
  setGoal,
  solveFor,
  stopSolving,
  type DerivedProps,
} from "./editing.ts";

interface Props {
  derivedProps: DerivedProps;
  input: Input;
}

/** Pressing the button replaces it with its twin, which takes over the focus. */
let lastPressed: string | undefined;

export function SolveButton({ derivedProps, input }: Props): JSX.Element {
  const { solve = [] } = derivedProps.derived;
  const index = solve.findIndex(({ name }) => name === input.name);
  const isFull = index < 0 && solve.length === MAX_UNKNOWNS;
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (lastPressed !== input.name) return;
    button.current?.focus();
    lastPressed = undefined;
  }, []);
  const toggle = (): void => {
    lastPressed = input.name;
    if (index < 0) solveFor(derivedProps, input);
    else stopSolving(derivedProps, index);
  };
  return (
    <button
      ref={button}
      class="aside"
      aria-label={`Solve for ${input.label}`}
      aria-pressed={index >= 0}
      disabled={isFull}
      title={isFull ? `There can be at most ${String(MAX_UNKNOWNS)} unknowns` : undefined}
      onClick={toggle}
    >
      Solve for
    </button>
  );
}

/** Each unknown has a target, or else they share one optimum. */
function Goal({ derivedProps, index }: { derivedProps: DerivedProps; index: number }): JSX.Element {
  const { settings, derived } = derivedProps;
  const { target, minimise } = derived;
  const goal = target ? "target" : minimise === undefined ? "maximise" : "minimise";
  const scope = scopeFor(derivedProps);
  return (
    <>
      {index === 0 && (
        <Select
          label="Goal"
          value={goal}
          choices={GOALS}
          onChange={(next) => setGoal(derivedProps, next)}
        />
      )}
      {target && (
        <FormulaField
          label={target.length === 1 ? "Target" : `Target ${String(index + 1)}`}
          text={target[index]}
          settings={settings}
          grammar={{ option: "target", scope, isEquation: true }}
          changesFor={(text = "") => ({ target: target.with(index, text) })}
        />
      )}
      {goal !== "target" && index === 0 && (
        <FormulaField
          label={`What to ${goal}`}
          text={derived[goal] ?? ""}
          settings={settings}
          grammar={{ option: goal, scope }}
          changesFor={(text) => ({ minimize: undefined, maximize: undefined, [goal]: text })}
        />
      )}
    </>
  );
}

export function Unknown({ derivedProps, input }: Props): JSX.Element {
  const { solve = [] } = derivedProps.derived;
  const index = solve.findIndex(({ name }) => name === input.name);
  const bounds = solve[index];
  const move = (next: Bounds): void => {
    if (next.low >= next.high) throw new InputError("expected the lower end first");
    setDerived(derivedProps, { solve: solve.with(index, next) });
  };
  return (
    <div class="unknown" role="group" aria-label={`${input.label}, solved for`}>
      <div class="field">
        <strong>{input.label}</strong>
        <SolveButton {...{ derivedProps, input }} />
      </div>
      <div class="row">
        {(["low", "high"] as const).map((end) => (
          <QuantityField
            key={end}
            parameter={input}
            label={end === "low" ? "From" : "To"}
            fullLabel={`${input.label}, ${end === "low" ? "from" : "to"}`}
            option={undefined}
            value={bounds[end]}
            onChange={(value) => move({ ...bounds, [end]: value })}
          />
        ))}
      </div>
      <Goal {...{ derivedProps, index }} />
    </div>
  );
}
