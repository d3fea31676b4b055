// Positions on the plank, in metres, from those in a file of tracks or a stopwatch log.

import { InputError } from "../../../model/input-error.ts";
import { showLength, type Amount } from "../../../model/quantity.ts";
import {
  askForUnit,
  centred,
  checkAlong,
  checkOneSystem,
  hasBare,
  lengthsOf,
  MIN_REACH,
  positionUnit,
  type MeasurementOptions,
  plankOf,
} from "../lengths.ts";
import { statedUnit, type Remark } from "../remarks.ts";
import {
  cameraOf,
  fromMiddle,
  homographyOf,
  pictureOf,
  sharedErrorOf,
  standingAt,
} from "./camera.ts";
import { cornersOf, plankMap, type Point } from "./corners.ts";

/** Of a tracker's points, at least this share must lie on the plank, rests in the gutter and all. */
const MIN_ON_PLANK = 0.1;

/** Pixels: the standard error of a corner that was marked by eye. */
const CLICK_ERROR = 1;

export interface Positions {
  /** Undefined for a point beyond the horizon of the plank's plane. */
  placed: (Point | undefined)[];
  sharedError?: number[];
}

/** From lengths along and across the plank. A log also has offsets. */
export function measuredPositions(
  amounts: { x: Amount[]; y: Amount[]; offset?: Amount[] },
  remarks: readonly Remark[],
  options: MeasurementOptions,
): { x: number[]; y: number[]; offset: number[] } {
  const { length, width } = plankOf(options);
  const isRaw = !amounts.offset;
  const names = ["x", "y", "offset"] as const;
  const stated = names.map((name) =>
    hasBare(amounts[name] ?? [])
      ? statedUnit([name, "position"], remarks, options.onNote)
      : undefined,
  );
  const unit = positionUnit(
    [options.lengthUnit],
    { x: stated[0] ? [] : amounts.x },
    { length, width },
  );
  const [x, y, offset] = names.map((name, i) => ({
    ...lengthsOf(name, amounts[name] ?? [], stated[i] ?? unit),
    isRaw,
  }));
  checkOneSystem([x, y, offset], remarks, options);
  checkAlong(x, length);
  if (x.isAssumed && x.metres.every((along) => along < length / 10))
    throw askForUnit(x, `as inches no shot gets past ${showLength(length / 10)}`);
  if (x.metres.every((along) => Math.abs(along) < MIN_REACH * length))
    throw new InputError(
      (units) =>
        `no shot gets past ${showLength(MIN_REACH * length, units)}. Check the unit of x${isRaw ? ", or give --corners" : ""}`,
    );
  return {
    x: x.metres,
    y: centred(y, width, options, false),
    offset: isRaw ? [] : centred(offset, width, options, false),
  };
}

/** From places in a picture, given the plank's corners in it. */
export function picturedPositions(
  points: readonly Point[],
  corners: NonNullable<MeasurementOptions["corners"]>,
  options: MeasurementOptions,
): Positions {
  const plank = plankOf(options);
  const { length, width } = plank;
  const placed = points.map(plankMap(cornersOf(corners), length, width));
  const onPlank = placed.filter(
    (at) => at && at[0] >= 0 && at[0] <= length && Math.abs(at[1]) <= width / 2,
  );
  if (onPlank.length < MIN_ON_PLANK * placed.length)
    throw new InputError(
      `only ${String(onPlank.length)} of ${String(placed.length)} points lie on the plank. Give --corners in the same coordinates as x and y`,
    );
  if (options.picture === undefined) {
    options.onNote?.(
      "the weights are taken to lie flat on the plank, which makes μ about 1% too high. If these are pixels, --picture corrects that, given the picture's size",
    );
    return { placed };
  }
  const picture = pictureOf(options.picture);
  const homography = homographyOf(fromMiddle(cornersOf(corners), picture), plank);
  const camera = cameraOf(homography, picture, plank);
  return {
    placed: placed.map((at) => at && standingAt(camera, at)),
    sharedError: sharedErrorOf(homography, camera, plank, CLICK_ERROR),
  };
}

/** Corners that start from the wrong one still make a plank, but the weights go the wrong way on it. */
export function checkHeading(
  tracks: readonly { x: number[]; y: number[] }[],
  options: MeasurementOptions,
): void {
  const { length, width } = plankOf(options);
  const travel = (axis: "x" | "y"): number[] =>
    tracks.map(({ [axis]: at }) => (at[at.length - 1] - at[0]) / (axis === "x" ? length : width));
  const [along, across] = [travel("x"), travel("y")];
  const far = (shares: number[]): number => shares.filter((share) => share > 0.25).length;
  const [forward, backward] = [far(along), far(along.map((share) => -share))];
  if (forward === 0 && backward + far(across.map(Math.abs)) > 0)
    throw new InputError(
      `the weights slide ${backward > 0 ? "toward the shooter" : "across the plank"}. Start --corners from the shooter's left, and then the shooter's right`,
    );
}
