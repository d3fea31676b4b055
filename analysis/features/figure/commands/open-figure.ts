// Figures on disk: those of a folder, and the files that they name, which are found from the figure's own folder.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { fileName, noteInput, readInput, withFileName } from "../../../cli/input.ts";
import { InputError, withLocation } from "../../../model/input-error.ts";
import type { FigureFile } from "../figure-file.ts";
import { filesNamedIn, type StoredPanel } from "../named-files.ts";
import { readFigure, readStoredFigure } from "../saved-figure.ts";
import { isSaved, readFigureOrStudy } from "../sources.ts";

const asItIs = (bytes: Uint8Array): Uint8Array => bytes;

/** One that cannot be read is kept, so that opening it says why. */
function mayBeFigure(path: string): boolean {
  try {
    return statSync(path).isFile() && isSaved("figure", readFileSync(path));
  } catch {
    return true;
  }
}

/** A folder stands for the saved figures in it. Its tables and studies are only their data. */
export function figuresIn(path: string): string[] {
  if (!existsSync(path) || !statSync(path).isDirectory()) return [path];
  const files = readdirSync(path).map((name) => join(path, name));
  const figures = files.filter((file) => file.endsWith(".json") && mayBeFigure(file)).sort();
  if (figures.length > 0) return figures;
  throw new InputError(`${path}: this folder has no saved figure. Make one with plot --save`);
}

/** A saved figure or study. `naming` has its panels as they name their files. */
export async function openFigure(
  path: string,
  holds?: "figure",
): Promise<{ figure: FigureFile; naming: StoredPanel[] }> {
  const bytes = await readInput(path, asItIs, holds);
  const here = <T>(read: () => T): T => withLocation(fileName(path), read);
  if (isSaved("study", bytes)) {
    // A figure may be saved over the figure that it came from, but not over a study.
    if (holds) noteInput(path, "study");
    const figure = here(() => readFigureOrStudy(bytes));
    return { figure, naming: [{ ...figure.panels[0], study: path }] };
  }
  const stored = here(() => readStoredFigure(bytes));
  const pathOf = (name: string): string => resolve(dirname(path), name);
  const files: [string, Uint8Array][] = [];
  for (const name of filesNamedIn(stored))
    files.push([name, await withFileName(path, () => readInput(pathOf(name), asItIs))]);
  return {
    figure: here(() => readFigure(bytes, Object.fromEntries(files))),
    naming: stored.panels.map((panel) => renamed(panel, pathOf)),
  };
}

function renamed({ study, table, ...panel }: StoredPanel, rename: (name: string) => string) {
  return {
    ...panel,
    table: table === undefined ? table : rename(table),
    study: typeof study === "string" ? rename(study) : study,
  };
}

/** The panels as a figure saved at `path` must name their files. */
export function namingFrom(path: string, panels: readonly StoredPanel[]): StoredPanel[] {
  if (!filesNamedIn({ panels }).some((name) => name !== "-"))
    throw new InputError("there is no file to name: give --table FILE or --study FILE", "by-name");
  return panels.map((panel) =>
    renamed(panel, (name) => relative(dirname(path), name).replaceAll(sep, "/")),
  );
}
