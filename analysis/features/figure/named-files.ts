// A stored figure may name its table or its study by file, and so follow a new fit.

import { InputError, quoted, withLocation } from "../../model/input-error.ts";
import { onTable } from "../../model/table.ts";
import { readTable } from "../../tables/saved-table.ts";
import { readStudy } from "../saved-study.ts";
import type { Study } from "../studies.ts";
import { inPanel } from "./check.ts";
import type { FigureFile, Panel } from "./figure-file.ts";

export type StoredPanel = Omit<Panel, "study"> & { study: Study | string; table?: string };
export type StoredFigure = Omit<FigureFile, "panels"> & { panels: readonly StoredPanel[] };
/** Contents, by the name that the figure uses. */
export type Files = Readonly<Record<string, Uint8Array | string>>;

export function filesNamedIn({ panels }: StoredFigure): string[] {
  const all = panels.flatMap(({ study, table }) => [study, table]);
  return [...new Set(all.filter((name) => typeof name === "string"))];
}

/** The figure with all that it names inside it. A shot's own values replace its table's. */
export function withFiles(figure: StoredFigure, files: Files = {}): FigureFile {
  function opened<T>(name: string, read: (contents: Files[string]) => T): T {
    if (!Object.hasOwn(files, name))
      throw new InputError(
        `the figure names the file ${quoted(name)}, which cannot be opened from here. Draw it with render, or copy all into one file with plot --panel FIGURE --save WHOLE`,
      );
    return withLocation(name, () => read(files[name]));
  }
  function whole({ table, study: given, ...panel }: StoredPanel): Panel {
    const study = typeof given === "string" ? opened(given, readStudy).study : given;
    if (table === undefined) return { ...panel, study } as Panel;
    if (!("shot" in study)) throw new InputError(`a ${study.kind} study takes no table`);
    const shot = onTable(opened(table, readTable), study.shot);
    return { ...panel, study: { ...study, shot } } as Panel;
  }
  const { panels } = figure;
  return {
    ...figure,
    panels: panels.map((each, i) => inPanel(i, panels.length, () => whole(each))),
  };
}
