// One step of the lesson: predict, then reveal, then a sum to check.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { capitalised } from "../../../analysis/plot/captions/text.ts";
import { attempt } from "../../app/fault.ts";
import { units } from "../../app/preferences.ts";
import { linkTo, navigate } from "../../app/route.ts";
import { Rows } from "../../controls/rows.tsx";
import type { Step } from "./lesson.ts";
import { note, optionsFor, progress } from "./progress.ts";
import { answerText, isRight, unitOf } from "./sums.ts";

/** Whether the answer was right, or why it could not be read. A verdict goes when its text is edited. */
function markOf({ name, sum }: Step): boolean | string | undefined {
  const typed = progress.value?.[name]?.typed?.[units.value];
  if (!typed?.isChecked) return undefined;
  const tried = attempt(() => isRight(sum, typed.text, units.value));
  return tried.fault ? tried.fault.message : tried.value;
}

function SumCheck({ step }: { step: Step }): JSX.Element {
  const { name, sum } = step;
  const [isShown, setShown] = useState(false);
  const typed = progress.value?.[name]?.typed;
  const text = typed?.[units.value]?.text ?? "";
  const keep = (next: string, isChecked: boolean): void =>
    note(name, { typed: { ...typed, [units.value]: { text: next, isChecked } } });
  const mark = markOf(step);
  return (
    <div class="sum stack">
      <p>
        <strong>Try it.</strong> {sum.question}
      </p>
      <form
        class="toolbar"
        onSubmit={(event) => {
          event.preventDefault();
          keep(text, true);
        }}
      >
        <label class="entry">
          Your answer
          <input
            type="text"
            aria-label="Your answer"
            autocomplete="off"
            value={text}
            onInput={(event) => keep(event.currentTarget.value, false)}
          />
          <span class="unit">{unitOf(sum, units.value)}</span>
        </label>
        <button disabled={text.trim() === ""}>Check</button>
        <button type="button" onClick={() => setShown(true)}>
          Show the working
        </button>
      </form>
      <p role="status">
        {typeof mark === "string" && <span class="problem">{capitalised(mark)}. </span>}
        {typeof mark === "boolean" && <strong>{mark ? "Right. " : "Not yet. "}</strong>}
        {(isShown || mark === true) && `${sum.working} That makes ${answerText(sum, units.value)}.`}
      </p>
    </div>
  );
}

/** Each step's heading takes the focus. */
function useHeading(index: number) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: "nearest" });
  }, [index]);
  return heading;
}

export function Ending({ steps }: { steps: Step[] }): JSX.Element {
  const heading = useHeading(steps.length);
  const marks = steps.map((step) => {
    const guess = progress.value?.[step.name]?.guess;
    return [guess === undefined ? guess : guess === step.right, markOf(step)];
  });
  const [foreseen, worked] = [0, 1].map((i) => marks.filter((pair) => pair[i] === true).length);
  return (
    <section class="card lesson" aria-label="Lesson">
      <h2 ref={heading} tabIndex={-1}>
        The end of the lesson
      </h2>
      <p class="question">
        You got {foreseen} of {steps.length} predictions and {worked} of {steps.length} sums right.
      </p>
      <p>
        A weight stands for as long as its centre of mass is over the plank, whatever it weighs. A
        real plank brings that limit in by a hair. What makes a hanger rare is the speed.
      </p>
      <Rows
        headings={["Step", "Prediction", "Sum"]}
        rows={steps.map(({ name, title }, i) => [
          <a href={linkTo("hanger", optionsFor(name))}>{title}</a>,
          ...marks[i].map((mark) =>
            mark === undefined ? "Not tried" : mark === true ? "Right" : "Wrong",
          ),
        ])}
      />
      <div class="toolbar spaced">
        <a href={linkTo("hanger", [["view", "explore"]])}>Move the weight yourself</a>
        <a href={linkTo("play")}>Try to hang one in a game</a>
        <button
          onClick={() => {
            navigate("hanger", [["step", steps[0].name]]);
            progress.value = undefined;
          }}
        >
          Start again
        </button>
      </div>
    </section>
  );
}

interface StepCardProps {
  steps: Step[];
  index: number;
  /** The choice that was made, once the answer is shown. */
  guess: number | undefined;
  onGuess: (choice: number) => void;
  onStep: (index: number) => void;
}

export function StepCard({ steps, index, guess, onGuess, onStep }: StepCardProps): JSX.Element {
  const step = steps[index];
  const heading = useHeading(index);
  const isRevealed = guess !== undefined;
  return (
    <section class="card lesson" aria-label="Lesson">
      <h2 ref={heading} tabIndex={-1}>
        {index + 1} of {steps.length}: {step.title}
      </h2>
      <p class="question">{step.question}</p>
      <div class="toolbar" role="group" aria-label="Your prediction">
        {step.choices.map((choice, i) => (
          <button
            key={i}
            class={isRevealed && i === step.right ? "right" : undefined}
            aria-pressed={i === guess}
            onClick={() => onGuess(i)}
          >
            {choice}
          </button>
        ))}
      </div>
      <p class="why" role="status">
        {isRevealed && (
          <>
            <strong>
              {guess === step.right
                ? "Yes."
                : `The answer is: ${step.choices[step.right].toLowerCase()}.`}
            </strong>{" "}
            {step.why}
          </>
        )}
      </p>
      {isRevealed && <SumCheck key={step.name + units.value} step={step} />}
      <div class="toolbar">
        <button onClick={() => onStep(index + 1)}>
          {index + 1 < steps.length ? "Next step" : "Finish"}
        </button>
        {index > 0 && <button onClick={() => onStep(index - 1)}>Previous step</button>}
      </div>
    </section>
  );
}
