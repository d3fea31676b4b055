// Where the user says how a file is laid out. Each answer is tried at once.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Group } from "../controls/choices.tsx";
import { TextField } from "../controls/fields.tsx";
import { ColumnPicker } from "./column-picker.tsx";
import { CornerPicker, type Still } from "./corner-picker.tsx";
import { layoutOptions, NO_LAYOUT, typedLayout } from "./layout.ts";
import { Notes, Questions, type AnswerProps } from "./questions.tsx";

interface LayoutDialogProps extends AnswerProps {
  still: Still | undefined;
  size: ComponentChildren;
  onFiles: (files: File[]) => Promise<void>;
  onClose: () => void;
}

export function LayoutDialog({
  attempt,
  onAnswer,
  onStop,
  still,
  size,
  onFiles,
  onClose,
}: LayoutDialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const { sources, preview, positions, answers, error, isReading } = attempt;
  const field = (option: "columns" | "fps" | "picture") => ({
    text: layoutOptions(answers)[option] ?? "",
    onText: (text: string) => onAnswer(typedLayout(option, text)),
  });
  return (
    <dialog ref={dialog} class="layout-dialog" aria-label="How to read the file" onClose={onClose}>
      <div>
        <h2>
          How to read{" "}
          {sources.length === 1 ? sources[0][0].replace(/^The /, "the ") : "these files"}
        </h2>
        <Group title="Columns">
          {preview && (
            <ColumnPicker
              preview={preview}
              chosen={answers.columns ?? {}}
              onChange={(columns) => onAnswer({ columns })}
            />
          )}
          <TextField
            label="Columns as formulas"
            help="A column may be worked out from others, by heading or by number: x=$3+$5/2"
            placeholder="x=left+width/2"
            isWide
            {...field("columns")}
          />
          {preview?.offered.includes("frame") && (
            <TextField
              label="Frames a second"
              help="Only if the times count frames"
              {...field("fps")}
            />
          )}
        </Group>
        {positions.length > 0 && (
          <Group title="Corners, unless x and y are already measured on the plank">
            {size}
            <CornerPicker
              tracks={positions}
              still={still}
              corners={answers.corners ?? []}
              onFiles={onFiles}
              onChange={(corners) =>
                onAnswer({
                  corners,
                  ...(still && { picture: [still.width, still.height].join("x") }),
                })
              }
            />
            <TextField
              label="Picture size"
              help="In pixels. It places the camera, and so corrects for the height of a weight"
              placeholder="1080x1920"
              {...field("picture")}
            />
          </Group>
        )}
        <Notes notes={attempt.notes} />
        <div class="outcome-bar">
          <Questions {...{ attempt, onAnswer, onStop }} />
          <div class="toolbar">
            <button onClick={() => dialog.current?.close()}>Done</button>
            <button onClick={() => onAnswer(NO_LAYOUT)}>Start again</button>
            <span role="status">{error || isReading ? "" : "It reads."}</span>
          </div>
        </div>
      </div>
    </dialog>
  );
}
