// Ways to pick one of a few things. A menu or a tick whose change throws says why.

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { route } from "../app/route.ts";
import { useProblem } from "./problem.tsx";

interface ChoiceProps<Key extends string> {
  label: string;
  /** Undefined if none of the choices holds. */
  value: Key | undefined;
  choices: Partial<Record<Key, ComponentChildren>>;
  onChange: (key: Key) => void;
}

export function Segments<Key extends string>({
  label,
  value,
  choices,
  onChange,
}: ChoiceProps<Key>): JSX.Element {
  return (
    <div class="segments" role="group" aria-label={label}>
      {(Object.keys(choices) as Key[]).map((key) => (
        <button key={key} aria-pressed={key === value} onClick={() => onChange(key)}>
          {choices[key]}
        </button>
      ))}
    </div>
  );
}

export function Select<Key extends string>({
  label,
  value,
  choices,
  onChange,
}: ChoiceProps<Key>): JSX.Element {
  const id = useId();
  const [run, problem] = useProblem(route.value);
  return (
    <>
      <div class="field">
        <label for={id}>{label}</label>
        <select
          id={id}
          value={value}
          onChange={(event) => run(() => onChange(event.currentTarget.value as Key))}
        >
          {(Object.keys(choices) as Key[]).map((key) => (
            <option key={key} value={key}>
              {choices[key]}
            </option>
          ))}
        </select>
      </div>
      {problem}
    </>
  );
}

export function Tick({
  label,
  value,
  onChange,
}: {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
}): JSX.Element {
  const [run, problem] = useProblem(route.value);
  return (
    <>
      <label class="tick">
        <input
          type="checkbox"
          checked={value}
          onChange={(event) => run(() => onChange(event.currentTarget.checked))}
        />
        {label}
      </label>
      {problem}
    </>
  );
}

export function Group({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <fieldset>
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

/** Rare settings. They open when they come into use, and only the user folds them away again. */
export function Fold({
  title,
  isInUse,
  children,
}: {
  title: string;
  isInUse: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const element = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (isInUse && element.current) element.current.open = true;
  }, [isInUse]);
  return (
    <details ref={element}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
