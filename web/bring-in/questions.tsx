// What the reader could not tell from a file, and the means to answer it.

import type { JSX } from "preact";
import { faultOf } from "../app/fault.ts";
import { Select } from "../controls/choices.tsx";
import type { Attempt } from "./attempt.ts";
import type { Answers } from "./types.ts";
import { Problem } from "../controls/problem.tsx";

const QUESTIONS = {
  readings: {
    flag: "readings",
    label: "The numbers are",
    choices: { gaps: "Feeler gaps", heights: "Heights" },
  },
  readingUnit: {
    flag: "reading-unit",
    label: "Readings are in",
    choices: { thou: "Thousandths", in: "Inches", mm: "Millimetres" },
  },
  yFrom: {
    flag: "y-from",
    label: "y is from",
    choices: { centre: "The centre line", left: "The left edge", right: "The right edge" },
  },
  lengthUnit: {
    flag: "length-unit",
    label: "Positions are in",
    choices: {
      in: "Inches",
      ft: "Feet",
      mm: "Millimetres",
      cm: "Centimetres",
      m: "Metres",
    },
  },
  decimal: { flag: "decimal", label: "Decimal mark", choices: { point: "Point", comma: "Comma" } },
} as const;

const OTHER_FLAGS = {
  columns: "Columns",
  fps: "Frames a second",
  corners: "Corners",
  picture: "Picture size",
  sheet: "Sheet",
};

/** The reader's messages name the command's flags. */
function forThePage(message: string): string {
  return Object.values(QUESTIONS)
    .reduce(
      (text, { flag, label }) =>
        text.replace(new RegExp(`--${flag}( (left|point)[^.]*)?`), `“${label}” below`),
      message,
    )
    .replace(/--table or --(length|width)/, "the settings under “The table”")
    .replace(/Say so with --columns .*/s, "Say with --columns")
    .replace(
      /(?:^|--)(columns|fps|corners|picture|sheet)\b/g,
      (_, flag: keyof typeof OTHER_FLAGS) => `“${OTHER_FLAGS[flag]}”`,
    );
}

export interface AnswerProps {
  attempt: Attempt;
  onAnswer: (changes: Answers) => void;
  onStop: () => void;
}

export function Questions({ attempt, onAnswer, onStop }: AnswerProps): JSX.Element {
  const { error, answers, sheets, isReading } = attempt;
  const problem = error ? forThePage(faultOf(error).message) : undefined;
  const keys = Object.keys(QUESTIONS) as (keyof typeof QUESTIONS)[];
  const asked = keys.filter((key) => answers[key] ?? problem?.includes(QUESTIONS[key].label));
  return (
    <>
      {isReading && (
        <div class="status">
          <progress aria-label="Reading the file" />
          <span>Reading…</span>
          <button onClick={onStop}>Stop reading</button>
        </div>
      )}
      {problem && !isReading && <Problem text={`${problem}.`} />}
      {asked.map((key) => (
        <Select
          key={key}
          label={QUESTIONS[key].label}
          value={answers[key] ?? ""}
          choices={{ "": "Not said", ...QUESTIONS[key].choices }}
          onChange={(answer) => onAnswer({ [key]: answer || undefined })}
        />
      ))}
      {sheets.length > 1 && (
        <Select
          label={OTHER_FLAGS.sheet}
          value={answers.sheet ?? ""}
          choices={{
            "": "The first with a table",
            ...Object.fromEntries(sheets.map((name) => [name, name])),
          }}
          onChange={(sheet) => onAnswer({ sheet: sheet || undefined })}
        />
      )}
    </>
  );
}

export function Notes({ notes }: { notes: readonly string[] }): JSX.Element | null {
  if (notes.length === 0) return null;
  // A note may start with its file's name, whose case must stay.
  const sentence = (note: string): string =>
    `${forThePage(note).replace(/^(?![^ ]*:)./, (first) => first.toUpperCase())}.`;
  return (
    <ul class="hint reader-notes" aria-label="The reader's notes">
      {[...new Set(notes)].map((note) => (
        <li key={note}>{sentence(note)}</li>
      ))}
    </ul>
  );
}
