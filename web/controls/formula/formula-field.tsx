// A formula, which takes effect as it is typed. One that cannot be used changes nothing, and says why.

import type { JSX } from "preact";
import { useContext, useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { describePowers, FormulaError } from "../../../analysis/model/formula/index.ts";
import { FaultContext, ReaderContext } from "../../app/bench.tsx";
import { faultOf } from "../../app/fault.ts";
import { route } from "../../app/route.ts";
import { changed, type Changes, type Settings } from "../../app/settings.ts";
import { CompletingInput } from "./completing-input.tsx";
import { keptRefusal } from "./kept-refusal.ts";
import { completionsIn, missingConstant, readFormula, type Grammar } from "./reading.ts";

/** A pause in the typing this long puts the formula to use, or shows what is wrong with it. */
const PAUSE_MS = 350;

interface FormulaFieldProps {
  label: string;
  text: string;
  grammar: Grammar;
  settings: Settings;
  /** What holds with no formula. Without this, one is required. */
  placeholder?: string;
  /** By default it sets the grammar's option. */
  changesFor?: (text: string | undefined) => Changes;
}

function Place({ error: { text, span } }: { error: FormulaError }): JSX.Element {
  return (
    <code aria-hidden="true">
      {text.slice(0, span.start)}
      <mark>{text.slice(span.start, span.end) || " "}</mark>
      {text.slice(span.end)}
    </code>
  );
}

export function FormulaField({
  label,
  text,
  grammar,
  settings,
  placeholder,
  changesFor = (typed) => ({ [String(grammar.option)]: typed }),
}: FormulaFieldProps): JSX.Element {
  const id = useId();
  const read = useContext(ReaderContext);
  const fault = useContext(FaultContext);
  const kept = keptRefusal(label);
  const [draft, setDraft] = useState(kept.recall);
  const [refusal, setRefusal] = useState<{ text: string; error?: unknown }>();
  // A refused formula that comes back may be good by now, but takes effect only when it is touched.
  const isTouched = useRef(false);
  const isMounted = useRef(false);
  const shown = draft ?? text;
  const isUsed = shown.trim() === text.trim();

  const use = (): void => {
    if (isUsed) {
      if (draft !== undefined) kept.keep(undefined);
      return;
    }
    const isNone = shown.trim() === "" && placeholder !== undefined;
    const next = changed(settings.options, changesFor(isNone ? undefined : shown.trim()));
    try {
      const { error } = isNone ? { error: undefined } : readFormula(shown, grammar);
      if (error instanceof Error) throw error;
      read?.(next);
      setRefusal(isTouched.current ? undefined : { text: shown });
      if (!isTouched.current) return;
      if (settings.replace(next)) kept.keep(undefined);
    } catch (error) {
      setRefusal({ text: shown, error });
      kept.keep(shown);
    }
  };
  const latest = useRef(use);
  latest.current = use;
  // Another setting, such as a new constant, may be what the formula lacked.
  useEffect(() => {
    const timer = setTimeout(() => latest.current(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, String(settings.options)]);
  useLayoutEffect(() => {
    if (!isUsed) {
      isTouched.current = false;
      // To choose another formula here is to give up the refused one.
      if (isMounted.current && route.peek().cause === "edit") kept.keep(undefined);
      setDraft(kept.recall());
    }
    setRefusal(undefined);
    isMounted.current = true;
  }, [text]);

  const refused = isUsed ? undefined : refusal;
  const blame = fault && fault.option === grammar.option ? fault : undefined;
  const problem = refused?.error === undefined ? undefined : faultOf(refused.error);
  const words = problem
    ? problem.option === grammar.option
      ? problem.problem
      : problem.message
    : blame?.problem;
  const missing = refused && missingConstant(refused.text, grammar);
  const { powers } = readFormula(shown, grammar);
  return (
    <div class="formula">
      <label for={id}>{label}</label>
      <span class="hint" id={`${id}-dimension`}>
        {powers && describePowers(powers)}
      </span>
      <CompletingInput
        {...{ id, placeholder }}
        text={shown}
        isInvalid={words !== undefined}
        describedBy={`${id}-dimension ${id}-problem`}
        completions={completionsIn(grammar.scope)}
        onText={(typed) => {
          isTouched.current = true;
          setDraft(typed);
        }}
        onDone={(isEntered) => {
          isTouched.current ||= isEntered;
          use();
        }}
        onCancel={() => {
          setDraft(undefined);
          kept.keep(undefined);
        }}
      />
      <p class="problem" id={`${id}-problem`} aria-live="polite">
        {refused?.error instanceof FormulaError && <Place error={refused.error} />}
        {words}
        {refused && (
          <span class="hint">
            {problem ? "The last good result is shown." : "This is not in use. Enter applies it."}
            {!isTouched.current && ` Escape goes back to ${text || (placeholder ?? "")}.`}
          </span>
        )}
      </p>
      {missing && (
        <button
          // The field keeps the focus, which would otherwise be lost with the button.
          onClick={() => {
            isTouched.current = true;
            document.getElementById(id)?.focus();
            settings.change({ [`let ${missing.name}`]: missing.value });
          }}
        >
          Make {missing.name} a constant
        </button>
      )}
    </div>
  );
}
