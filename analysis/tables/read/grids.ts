// Surveys and wax maps, from the files that people make of their readings.

import { extent } from "../../maths/lists.ts";
import { checkGrid, frozen, type Grid, type Survey } from "../../model/grid.ts";
import { checkChoice, InputError, withLocation } from "../../model/input-error.ts";
import { checkValue } from "../../model/parameter.ts";
import { showLength, showNumber } from "../../model/quantity.ts";
import { PARAMETERS } from "../../model/shot/records/parameters.ts";
import { inches, toSI, type UnitSystem } from "../../model/units.ts";
import { faultAt, inCell } from "../sheet/columns.ts";
import type { ColumnKinds } from "../sheet/heading.ts";
import {
  askForUnit,
  centred,
  checkAlong,
  checkOneSystem,
  hasBare,
  lengthsOf,
  positionUnit,
  SURVEY_READINGS,
  type Lengths,
  type MeasurementOptions,
  plankOf,
} from "./lengths.ts";
import { latticeOf, type Points } from "./grid/lattice.ts";
import { POSITION_COLUMNS, quantitiesNamed, type Reading, type Readings } from "./grid/reading.ts";
import { readReadings } from "./grid/readings.ts";
import { statedUnit } from "./remarks.ts";
import { gridOfScattered } from "./grid/scattered.ts";

const SURVEY_QUANTITIES = {
  height: { names: ["height", "heights", "h", "z", "elevation"], dimension: "length" },
  gap: { names: ["gap", "gaps"], dimension: "length" },
} as const satisfies ColumnKinds<string>;
type SurveyQuantity = keyof typeof SURVEY_QUANTITIES;
const WAX_QUANTITIES = {
  mu: {
    names: ["mu", "friction"],
    aliases: ["cof", "friction coefficient", "coefficient of friction"],
    dimension: "ratio",
  },
} as const satisfies ColumnKinds<string>;

/** Across one station, more than twice the deepest supported dish means another unit. */
const MAX_RELIEF = inches(0.6);

/** Where the readings lie on the plank, and the lines that they lie on, if any. */
function arrange(
  { readings, remarks, cornerUnit }: Readings<string>,
  values: Lengths[],
  options: MeasurementOptions,
) {
  const [{ length, width }, { onNote }] = [plankOf(options), options];
  const places = { x: readings.map(({ x }) => x), y: readings.flatMap(({ y }) => y ?? []) };
  const [statedX, statedY] = (["x", "y"] as const).map((name) =>
    hasBare(places[name]) ? statedUnit(POSITION_COLUMNS[name].names, remarks, onNote) : undefined,
  );
  const bare = { x: statedX ? [] : places.x, y: statedY ? [] : places.y };
  const unit = positionUnit([cornerUnit, options.lengthUnit], bare, { length, width });
  const along = lengthsOf("x", places.x, statedX ?? unit);
  const across = lengthsOf("y", places.y, statedY ?? unit);
  checkOneSystem([along, across, ...values], remarks, options);
  checkAlong(along, length);
  const points = {
    x: along.metres,
    y: places.y.length > 0 ? centred(across, width, options, true) : readings.map(() => 0),
    lines: readings.map(({ line }) => line),
  };
  const system: UnitSystem = along.isMetric ? "metric" : "inches";
  const lattice = latticeOf(points, system);
  if (lattice?.moved)
    onNote?.(
      `positions wander, and were moved by up to ${showLength(lattice.moved, system, 2)} onto ${String(lattice.x.length)} by ${String(lattice.y.length)} lines`,
    );
  return { points, lattice, system, bareUnit: [bare.x, bare.y].some(hasBare) ? unit : undefined };
}

function resampled(
  points: Points,
  values: readonly number[],
  show: (residual: number) => string,
  { onNote }: MeasurementOptions,
): Grid & { smoothing: number } {
  const { grid, residual } = gridOfScattered(points, values);
  onNote?.(
    `the readings lie on no grid, so a smooth surface was fitted to them. At a reading that is left out, its residual is ${show(residual)} (rms)`,
  );
  return { ...grid, smoothing: residual };
}

/** The one level reading of a station, which may stand on any or all of its rows. */
function stationLevel(station: readonly Reading[]): number {
  const levels = station.flatMap(({ line, level }) =>
    level ? [{ line, slope: toSI(level.value, level.unit ?? "", "slope") }] : [],
  );
  if (levels.length === 0)
    throw new InputError(
      `line ${String(station[0].line)}: this station's level reading is missing; expected one at every station, or none`,
    );
  const other = levels.find(({ slope }) => slope !== levels[0].slope);
  if (other)
    throw new InputError(
      `line ${String(other.line)}: level differs from line ${String(levels[0].line)}; expected one level reading a station`,
    );
  return withLocation(`line ${String(levels[0].line)}, level`, () =>
    checkValue(PARAMETERS.tilt, levels[0].slope),
  );
}

/** Heights and gaps have opposite signs, so the one taken for the other turns a dish into a hump. */
function surveyQuantity(
  { quantity, title }: Readings<SurveyQuantity>,
  { readings, onUnstated }: MeasurementOptions,
): SurveyQuantity {
  if (readings !== undefined) {
    const given = checkChoice(readings, SURVEY_READINGS, "readings") === "gaps" ? "gap" : "height";
    if (quantity && quantity !== given)
      throw new InputError(`the header says ${quantity}s, but --readings says ${readings}`);
    return given;
  }
  const named = quantity ? [quantity] : quantitiesNamed(title, SURVEY_QUANTITIES);
  const taken = named.at(-1) ?? "height";
  if (named.length !== 1)
    onUnstated?.(
      "readings",
      'the matrix does not say whether it holds heights, or gaps under a straightedge. Write "height" or "gap" in its corner, or say which with --readings',
      `${taken}s`,
    );
  return taken;
}

/** Reads heights, or gaps under a straightedge, as a list or a matrix. */
export function readSurvey(
  contents: Uint8Array | string,
  options: MeasurementOptions = {},
): Survey {
  const sheet = readReadings(contents, SURVEY_QUANTITIES, options);
  const { readings } = sheet;
  const { readingUnit, lengthUnit, onUnstated } = options;
  const quantity = surveyQuantity(sheet, options);
  const negative = readings.find(({ value }) => quantity === "gap" && value.value < 0);
  if (negative)
    throw faultAt(
      negative,
      negative.column,
      "a gap under a straightedge cannot be negative. Give a dial's readings as heights",
    );
  const amounts = readings.map(({ value }) => value);
  const stated =
    readingUnit ??
    (hasBare(amounts)
      ? statedUnit([...SURVEY_QUANTITIES[quantity].names, "reading"], sheet.remarks, options.onNote)
      : undefined);
  const measured = lengthsOf(quantity, amounts, stated ?? lengthUnit, "reading-unit");
  const { points, lattice, system, bareUnit } = arrange(sheet, [measured], options);
  if (bareUnit !== undefined && stated === undefined && hasBare(amounts))
    onUnstated?.(
      "readingUnit",
      askForUnit(measured, "need not share that of x and y").message,
      bareUnit,
    );
  if (lattice && lattice.y.length < 2)
    throw new InputError(
      "there is one reading at each station; expected at least two across the plank",
    );
  const hasLevels = readings.some(({ level }) => level);
  if (hasLevels && quantity === "height")
    throw new InputError("a level column goes with gaps; heights already include the tilt");
  if (hasLevels && !lattice)
    throw new InputError("a level column needs stations, with gaps at the same y at each");

  const {
    x,
    y,
    values: onGrid,
    smoothing,
  } = lattice
    ? { ...lattice, values: lattice.order.map((at) => measured.metres[at]), smoothing: undefined }
    : resampled(points, measured.metres, (residual) => showLength(residual, system, 2), options);
  const values = x.flatMap((_, i) => {
    const ofStation = <T>(all: readonly T[]): T[] => all.slice(i * y.length, (i + 1) * y.length);
    const station = ofStation(onGrid);
    const [low, high] = extent(station);
    if (measured.isAssumed && high - low > MAX_RELIEF)
      throw askForUnit(
        measured,
        `as inches it varies by ${showLength(high - low)} across the plank`,
      );
    const level =
      hasLevels && lattice ? stationLevel(ofStation(lattice.order).map((at) => readings[at])) : 0;
    return station.map((value, j) => (quantity === "gap" ? level * y[j] - value + 0 : value));
  });
  const survey: Survey = {
    x,
    y,
    values,
    measured: quantity === "height" ? "heights" : hasLevels ? "gaps-and-levels" : "gaps",
    ...(smoothing !== undefined && { smoothing }),
  };
  checkGrid(survey, "survey");
  return frozen(survey);
}

export function readWaxMap(contents: Uint8Array | string, options: MeasurementOptions = {}): Grid {
  const sheet = readReadings(contents, WAX_QUANTITIES, options, true);
  const { points, lattice } = arrange(sheet, [], options);
  const mus = sheet.readings.map(({ line, column, value }) =>
    inCell({ line }, column, () =>
      checkValue(PARAMETERS.mu, toSI(value.value, value.unit ?? "", "ratio")),
    ),
  );
  let grid: Grid = lattice
    ? { x: lattice.x, y: lattice.y, values: lattice.order.map((at) => mus[at]) }
    : resampled(points, mus, (residual) => showNumber(residual, 2), options);
  if (!sheet.readings[0].y) {
    options.onNote?.("there is no y, so the wax is taken as constant across the plank");
    const half = plankOf(options).width / 2;
    grid = { x: grid.x, y: [-half, half], values: grid.values.flatMap((mu) => [mu, mu]) };
  }
  checkGrid(grid, "wax-map");
  return frozen({ x: grid.x, y: grid.y, values: grid.values });
}
