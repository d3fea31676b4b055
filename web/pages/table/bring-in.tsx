// Takes readings by drop, by picker or by paste, and asks whatever the reader needs to know.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { MeasurementOptions } from "../../../analysis/files/read/lengths.ts";
import { messageOf } from "../../../analysis/model/input-error.ts";
import { Select } from "../../controls/choices.tsx";
import { bytesOf, FileButton } from "../../controls/file-button.tsx";

export type Source = [name: string, contents: Uint8Array | string];

const QUESTIONS = {
  yFrom: {
    flag: "y-from",
    label: "y is from",
    choices: { centre: "The centre line", left: "The left edge", right: "The right edge" },
  },
  lengthUnit: {
    flag: "length-unit",
    label: "Bare lengths",
    choices: {
      in: "Inches",
      thou: "Thousandths",
      mm: "Millimetres",
      cm: "Centimetres",
      m: "Metres",
    },
  },
  decimal: { flag: "decimal", label: "Decimal mark", choices: { point: "Point", comma: "Comma" } },
} as const;

/** The reader's messages name the command's flags. */
function forThePage(message: string): string {
  return Object.values(QUESTIONS)
    .reduce(
      (text, { flag, label }) =>
        text.replace(new RegExp(`--${flag}( (left|point)[^.]*)?`), `“${label}” below`),
      message,
    )
    .replace(/--table or --(length|width)/, "the settings under “The table”");
}

interface BringInProps {
  what: string;
  isMultiple?: boolean;
  /** Throws if the readings will not do. */
  take: (sources: Source[], options: MeasurementOptions) => void;
  children?: ComponentChildren;
}

export function BringIn({ what, isMultiple, take, children }: BringInProps): JSX.Element {
  const [pasted, setPasted] = useState("");
  const [last, setLast] = useState<{ sources: Source[]; problem?: string }>();
  const [answers, setAnswers] = useState<MeasurementOptions>({});
  const attempt = (sources: Source[], options: MeasurementOptions = {}): void => {
    setAnswers(options);
    try {
      take(sources, options);
      setLast({ sources });
    } catch (error) {
      setLast({ sources, problem: forThePage(messageOf(error)) });
    }
  };
  const openFiles = async (files: File[]): Promise<void> =>
    attempt(
      await Promise.all(
        files.map(async (file): Promise<Source> => [file.name, await bytesOf(file)]),
      ),
    );
  const onDrop = (event: DragEvent): void => {
    const files = Array.from(event.dataTransfer?.files ?? []).slice(0, isMultiple ? Infinity : 1);
    if (files.length === 0) return;
    event.preventDefault();
    openFiles(files).catch((error: unknown) => setLast({ sources: [], problem: messageOf(error) }));
  };
  const keys = Object.keys(QUESTIONS) as (keyof typeof QUESTIONS)[];
  const asked = keys.filter((key) => answers[key] ?? last?.problem?.includes(QUESTIONS[key].label));
  return (
    <div class="bring-in" onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
      <textarea
        aria-label={`Paste ${what}`}
        placeholder="Drop a file here, or paste from a spreadsheet"
        rows={2}
        spellcheck={false}
        value={pasted}
        onInput={(event) => setPasted(event.currentTarget.value)}
      />
      <div class="toolbar">
        <FileButton isMultiple={isMultiple} onFiles={openFiles}>
          Open {what}
        </FileButton>
        {pasted.trim() !== "" && (
          <button onClick={() => attempt([["The pasted text", pasted]])}>
            Read what is pasted
          </button>
        )}
        {children}
      </div>
      {last?.problem && (
        <p class="problem" role="alert">
          {last.problem}.
        </p>
      )}
      {last?.problem && (
        <button onClick={() => attempt(last.sources, answers)}>Read it again</button>
      )}
      {asked.map((key) => (
        <Select
          key={key}
          label={QUESTIONS[key].label}
          value={answers[key] ?? ""}
          choices={{ "": "Not said", ...QUESTIONS[key].choices }}
          onChange={(answer) =>
            attempt(last?.sources ?? [], { ...answers, [key]: answer || undefined })
          }
        />
      ))}
    </div>
  );
}
