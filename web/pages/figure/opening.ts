// Opens a saved figure or study. A figure that names its data files waits for them.

import { filesNamedIn } from "../../../analysis/features/figure/named-files.ts";
import { readFigure, readStoredFigure } from "../../../analysis/features/figure/saved-figure.ts";
import { isSaved, readFigureOrStudy } from "../../../analysis/features/figure/sources.ts";
import { InputError, listed, withLocation } from "../../../analysis/model/input-error.ts";
import { bytesOf } from "../../controls/file-button.tsx";
import { showFigure } from "./editing.ts";

type Opened = [name: string, bytes: Uint8Array];

/** A figure, the files that it has been given so far, and the names of those that it lacks. */
let waiting: { files: Opened[]; missing: string[] } | undefined;

/** A browser does not say what folder a file is in. */
const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** The contents of each file that a figure names. Throws, and waits, if some are not among `files`. */
function filesFor(figure: Uint8Array, files: Opened[]): Record<string, Uint8Array> {
  const [given, paths] = [new Map(files), filesNamedIn(readStoredFigure(figure))];
  const names = new Set(paths.map(baseName));
  // Files of one name cannot be told apart here. The reader's refusal gives the way round that.
  if (names.size < paths.length) return {};
  const missing = [...names].filter((name) => !given.has(name));
  if (missing.length > 0) {
    waiting = { files, missing };
    throw new InputError(
      `it needs ${listed(missing, "and")} too. Open or drop ${missing.length > 1 ? "those" : "that"} next.`,
    );
  }
  return Object.fromEntries(paths.map((path) => [path, given.get(baseName(path)) as Uint8Array]));
}

export async function openFigure(picked: File[]): Promise<void> {
  const added = await Promise.all(
    picked.map(async (file): Promise<Opened> => [file.name, await bytesOf(file)]),
  );
  const earlier = waiting?.missing.some((name) => new Map(added).has(name)) ? waiting.files : [];
  const files = [...earlier, ...added];
  waiting = undefined;
  const figures = new Map(files.filter(([, bytes]) => isSaved("figure", bytes)));
  if (figures.size !== 1 && files.length > 1)
    throw new InputError("expected one figure, and any files that it names");
  const [name, bytes] = [...figures, ...files][0];
  withLocation(
    () => name,
    () => {
      const figure =
        figures.size > 0 ? readFigure(bytes, filesFor(bytes, files)) : readFigureOrStudy(bytes);
      showFigure(figure, figure.units ?? "inches");
    },
  );
}
