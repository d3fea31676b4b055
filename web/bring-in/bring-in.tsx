// Takes readings by drop, by picker or by paste, and asks whatever the reader needs to know.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isFilmName } from "../../analysis/features/video/index.ts";
import { InputError } from "../../analysis/model/input-error.ts";
import { draft } from "../app/store/drafts.ts";
import { DropZone, PasteBox } from "../controls/drop-zone.tsx";
import { bytesOf, FileButton } from "../controls/file-button.tsx";
import type { Still } from "./corner-picker.tsx";
import { LayoutDialog } from "./layout-dialog.tsx";
import { Notes, Questions } from "./questions.tsx";
import type { Answers, Source, Values } from "./types.ts";
import { useAttempt, type Taking } from "./use-attempt.ts";
import "./bring-in.css";

interface BringInProps<What extends keyof Values, Taken> extends Taking<What, Taken> {
  /** True of shots, which may come in several files, and with a still from their video. */
  isMultiple?: boolean;
  /** The controls of the plank's size, which the corners are the corners of. */
  size?: ComponentChildren;
  /** Takes the films among the files, and shows whatever turns them into tracks. */
  films?: {
    take: (files: File[]) => void;
    view: (read: (sources: Source[], answers: Answers) => void) => ComponentChildren;
  };
  children?: ComponentChildren;
}

async function stillOf(file: File): Promise<Still> {
  const { width, height } = await createImageBitmap(file).catch(() => {
    throw new InputError(
      `${file.name} is no picture that this browser can show; save it as PNG or JPEG`,
    );
  });
  return { url: URL.createObjectURL(file), width, height };
}

export function BringIn<What extends keyof Values, Taken>({
  isMultiple,
  size,
  films,
  children,
  ...taking
}: BringInProps<What, Taken>): JSX.Element {
  const { page = "table", what } = taking;
  const text = draft<string>(page, what);
  const pasted = text.value ?? "";
  const { last, read, fail, stop } = useAttempt(taking);
  const [still, setStill] = useState<Still>();
  const [isLayoutOpen, setLayoutOpen] = useState(false);
  useEffect(() => () => still && URL.revokeObjectURL(still.url), [still]);
  const openFiles = async (all: File[]): Promise<void> => {
    const isFilm = ({ name, type }: File): boolean => isFilmName(name) || type.startsWith("video/");
    const files = all.filter((file) => !films || !isFilm(file));
    films?.take(all.filter(isFilm));
    const picture = isMultiple ? files.find(({ type }) => type.startsWith("image/")) : undefined;
    const tables = files.filter((file) => file !== picture);
    if (tables.length > 1 && !isMultiple)
      throw new InputError(`expected one file, not ${String(tables.length)}`);
    if (picture) {
      setStill(await stillOf(picture));
      setLayoutOpen(true);
    }
    if (tables.length > 0)
      read(
        await Promise.all(
          tables.map(async (file): Promise<Source> => [file.name, await bytesOf(file)]),
        ),
      );
  };

  const answering = last && {
    attempt: last,
    onAnswer: (changes: Answers) => read(last.sources, changes),
    onStop: stop,
  };
  const isInDialog = isLayoutOpen && last?.preview !== undefined;
  return (
    <DropZone class="bring-in stack" onFiles={(files) => openFiles(files).catch(fail)}>
      <PasteBox {...{ what, text }} hint="from a spreadsheet" rows={2} />
      <div class="toolbar">
        <FileButton isMultiple={isMultiple} onFiles={openFiles}>
          Open {films && "a film, "}
          {what}
        </FileButton>
        {pasted.trim() !== "" && (
          <button onClick={() => read([["The pasted text", pasted]])}>Read what is pasted</button>
        )}
        {children}
      </div>
      {films?.view(read)}
      {still && !last && (
        <p class="hint">That is a still from the video. Now bring in its tracks.</p>
      )}
      {answering && !isInDialog && <Questions {...answering} />}
      {last && !isInDialog && <Notes notes={last.notes} />}
      {last && last.sources.length > 0 && (
        <div class="toolbar">
          {last.preview && (
            <button onClick={() => setLayoutOpen(true)}>
              {isMultiple ? "Columns, frames and corners…" : "Columns…"}
            </button>
          )}
          {last.error !== undefined && !last.isReading && (
            <button onClick={() => read(last.sources)}>Read it again</button>
          )}
        </div>
      )}
      {answering && isInDialog && (
        <LayoutDialog
          {...answering}
          {...{ still, size }}
          onFiles={openFiles}
          onClose={() => setLayoutOpen(false)}
        />
      )}
    </DropZone>
  );
}
