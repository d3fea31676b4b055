// The public API. Everything here is kept for good, so add to it with care. All values are SI.

export type { Chart, Dataset } from "./plot/chart.ts";
export {
  type Figure,
  type FigureOptions,
  METHODS_PARAGRAPH,
  PRESETS as FIGURE_PRESETS,
} from "./plot/export/print.ts";
export { readSurvey, readWaxMap } from "./tables/read/grids.ts";
export type { MeasurementOptions } from "./tables/read/lengths.ts";
export { readObservations } from "./tables/read/observations.ts";
export type { RowFormat } from "./tables/rows/formats.ts";
export type { Chunk } from "./features/sweep/file.ts";
export { readWorkbook } from "./tables/workbook/index.ts";
export { readTable, writeTable } from "./tables/saved-table.ts";
export { type Position, type Score, score } from "./features/games/rules/score.ts";
export { commandLine } from "./model/command-line.ts";
export { chart, figure, FIGURE_NAMES, type FigureName } from "./features/figure/catalogue.ts";
export { type Lab, openLab } from "./lab.ts";
export { readStudy, type SavedStudy, writeStudy } from "./features/saved-study.ts";
export {
  compareStudy,
  formatStudy,
  parseStudy,
  resultRows,
  type Study,
  STUDY_KINDS,
  type StudyKind,
  type StudyResult,
} from "./features/studies.ts";
export type { FigureFile, NamedPanel, Panel, PlotPanel } from "./features/figure/figure-file.ts";
export { readPoints } from "./features/figure/options.ts";
export { readFigure, writeFigure } from "./features/figure/saved-figure.ts";
export { namedPanel } from "./features/figure/sources.ts";
export { FACTS, WEIGHT_RADIUS } from "./model/equipment/facts.ts";
export { WAXES } from "./model/equipment/presets.ts";
export type { Axis } from "./model/shot/axis.ts";
export { GALLERY, type GalleryPlank } from "./model/formula/gallery.ts";
export type { Grid, Survey } from "./model/grid.ts";
export { type Hanger, HANGER_PARAMETERS } from "./model/hanger.ts";
export { InputError } from "./model/input-error.ts";
export type { Observations } from "./model/observations.ts";
export type { Parameter } from "./model/parameter.ts";
export { showLength, showNumber, showPercent } from "./model/quantity.ts";
export {
  type Fate,
  FATES,
  type ResultColumns,
  resultAt,
  type ShotResult,
  WHY_NOT,
} from "./model/shot/result.ts";
export { type Output, RESULTS } from "./model/shot/records/outputs.ts";
export { type ParameterName, PARAMETERS } from "./model/shot/records/parameters.ts";
export type { DerivedRequest } from "./model/derived/derived.ts";
export type { Shot } from "./model/shot/shot.ts";
export type { Uncertainty } from "./model/uncertainty.ts";
export type { Table } from "./model/table.ts";
export { DEGREE, degrees, FOOT, GRAVITY, INCH, inches, MILLIMETRE, THOU } from "./model/units.ts";
export type { Batch, BatchResult } from "./features/batch/batch.ts";
export type { CentreLine, CentreLineResult } from "./features/centre-line/centre-line.ts";
export { exactSlide } from "./study/exact-slide.ts";
export type { Fit, FitResult } from "./features/fit/fit.ts";
export { besselDrift, closedFormDrift, type PathPoint, type ShotOutcome } from "./study/shot.ts";
export {
  pathWithDerived as shotPath,
  simulateWithDerived as simulate,
} from "./study/derived/shot.ts";
export type { Scatter, ScatterResult } from "./features/sensitivity/scatter.ts";
export type { Sensitivity, SensitivityResult } from "./features/sensitivity/sensitivity.ts";
export type { Summary } from "./study/running/summary.ts";
export { type SurveyReport, surveyReport } from "./features/survey/survey.ts";
export { type SurveyUncertainty } from "./study/survey-uncertainty.ts";
export type { Sweep, SweepResult } from "./features/sweep/sweep.ts";
export type { Verdict, VerifyOptions } from "./features/verify/verify.ts";
export { type Film, type Frame } from "./features/video/film.ts";
export { trackFilm, type TrackOptions } from "./features/video/track.ts";
export { FOCUS_Q } from "./theory/drift.ts";
export { hanger, type HangerResult, heelOverhang } from "./theory/hanger.ts";
export type { RunOptions } from "./workers/pool.ts";
export { type Comparison, type Plan, planThrows } from "./features/fit/index.ts";
