import type { Shot } from "../model/shot.ts";
import { tellShot } from "../studies/shot.ts";
import type { StudyResult } from "../studies/study.ts";
import { type FigureName, figureNamed } from "./catalogue.ts";
import { type Figure, type FigureOptions, printFigure } from "./export/print.ts";

/** A named figure for Plotly, from a lab's result. "path" and "section" take a shot. */
export function figure(
  name: FigureName,
  subject: Exclude<StudyResult, { kind: "shot" }> | Shot,
  options?: FigureOptions,
): Figure {
  return printFigure(
    figureNamed(name).chart("kind" in subject ? subject : tellShot(subject)),
    options,
  );
}
