// How the plank bears a weight at its edge, in SI: on a flat or a crowned bed, rigid or not.
// x and y run from the centre of the base, toward the end and the nearer side.

import { discMoments, type Point } from "../maths/disc-moments.ts";
import { hypot, square } from "../maths/elementary.ts";
import { FACTS, WEIGHT_RADIUS } from "../model/equipment/facts.ts";
import { type Hanger, placeAcross } from "../model/hanger.ts";
import { InputError } from "../model/input-error.ts";
import { showQuantity } from "../model/quantity.ts";
import { GRAVITY } from "../model/units.ts";
import { bedPressure, plankUnder } from "./bed.ts";
import { contactSums, patchOutlines, peakPressure, type Pressure } from "./contact-patch.ts";
import { PARAMETERS } from "../model/shot/records/parameters.ts";
import { crownedPressure, rigidContact } from "./crowned-bed.ts";

export const CENTRE_OF_MASS_HEIGHT = PARAMETERS.centreHeight.initial;

export interface Bearing {
  /** Whether part of the supported base bears nothing. */
  heel_lifts: boolean;
  /** Over mg/πR². Null if it falls, balances on the very edge, or is rigid on a rigid crown. */
  peak_pressure_ratio: number | null;
  /**
   * Where base and plank meet, the pressure is max(0, centre + along × x + across × y), with
   * curvature × y² added on a crowned bed. Null when the peak is.
   */
  pressure: {
    centre_pa: number;
    along_pa_m: number;
    across_pa_m: number;
    curvature_pa_m2?: number;
  } | null;
  /** From upright. */
  lean_rad: number;
  /** Null if it falls. */
  contact_area_m2: number | null;
  /** On a rigid crown, the lines that it rests on. A point is a line of no length. */
  touches: { from_x_m: number; to_x_m: number; y_m: number }[] | null;
}

/** The weight and the bed with their defaults filled in, and the scales of bed.ts. */
function scalesOf(hanger: Hanger) {
  const { baseRadius: radius = WEIGHT_RADIUS, mass = FACTS.weightMass.value } = hanger;
  const { crown = 0, width = FACTS.plankWidth.value, stiffness = Infinity } = hanger;
  const { side, offset } = placeAcross(hanger);
  const load = mass * GRAVITY;
  const bend = crown / square(width / 2);
  return {
    ...{ radius, stiffness },
    unit: load / square(radius),
    compliance: (CENTRE_OF_MASS_HEIGHT * load) / (stiffness * square(square(radius))),
    section: { slope: 2 * bend * Math.abs(offset), bend: bend * radius },
    edges: {
      toEnd: (WEIGHT_RADIUS - hanger.overhang) / radius,
      toSide: (WEIGHT_RADIUS - side) / radius,
    },
  };
}
type Scales = ReturnType<typeof scalesOf>;

function elasticBearing(
  { radius, unit, stiffness, section }: Scales,
  pressure: Pressure,
  { peak, area, heelLifts }: { peak: number; area: number; heelLifts: boolean },
): Bearing {
  const [along, across] = [pressure.along, pressure.across].map((g) => (unit * g) / radius + 0);
  const isFlat = section.bend === 0;
  return {
    heel_lifts: heelLifts,
    peak_pressure_ratio: peak * Math.PI * square(WEIGHT_RADIUS / radius),
    pressure: {
      centre_pa: unit * pressure.centre,
      along_pa_m: along,
      across_pa_m: across,
      ...(!isFlat && { curvature_pa_m2: (unit * pressure.curvature) / square(radius) }),
    },
    lean_rad: hypot(along, isFlat ? across : across - stiffness * section.slope) / stiffness,
    contact_area_m2: area * square(radius),
    touches: null,
  };
}

function onFlatBed(scales: Scales): Bearing | undefined {
  const found = bedPressure(scales.edges.toEnd, scales.edges.toSide, scales.compliance);
  if (!found) return undefined;
  const [along, across] = found.gradient;
  return elasticBearing(scales, { centre: found.centre, along, across, curvature: 0 }, found);
}

/** A contact that is short of the supported base by a smaller share than this is all of it. */
const AREA_ROUNDING = 1e-10;
/** Past this the pressure is too small a difference of its terms to be worked out in doubles. */
const MAX_CURVATURE = 1e9;

function onCrownedBed(scales: Scales): Bearing | undefined {
  const { radius, unit, stiffness, compliance, section, edges } = scales;
  const curvature = (stiffness * section.bend * radius) / unit;
  if (Math.abs(curvature) > MAX_CURVATURE) {
    const most = showQuantity((stiffness * MAX_CURVATURE) / Math.abs(curvature), "stiffness");
    throw new InputError(
      `with this crown and weight, expected under ${most}; leave it out for a rigid bed`,
      "stiffness",
    );
  }
  const pressure = crownedPressure(edges, {
    curvature,
    compliance,
    shift: (-CENTRE_OF_MASS_HEIGHT * section.slope) / radius,
  });
  if (!pressure) return undefined;
  const { area } = contactSums(pressure, edges);
  const supported = discMoments(plankUnder(edges.toEnd, edges.toSide)).area;
  const heelLifts = area < (1 - AREA_ROUNDING) * supported;
  return elasticBearing(scales, pressure, { peak: peakPressure(pressure, edges), area, heelLifts });
}

function onRigidCrown({ radius, section, edges }: Scales): Bearing | undefined {
  const found = rigidContact(edges, section, CENTRE_OF_MASS_HEIGHT / radius);
  if (!found) return undefined;
  return {
    heel_lifts: true,
    peak_pressure_ratio: null,
    pressure: null,
    lean_rad: Math.abs(found.lean),
    contact_area_m2: 0,
    touches: found.touches.map(({ back, front, y }) => ({
      from_x_m: back * radius,
      to_x_m: front * radius,
      y_m: y * radius,
    })),
  };
}

/** Undefined if nothing can hold the weight, or it balances on the very edge of a flat bed. */
export function bearingOf(hanger: Hanger): Bearing | undefined {
  const scales = scalesOf(hanger);
  if (scales.section.bend === 0) return onFlatBed(scales);
  return hanger.stiffness === undefined ? onRigidCrown(scales) : onCrownedBed(scales);
}

/** In metres, the outline of each patch where the pressure is over `level` times mg/πR². */
export function contactPatches(hanger: Hanger, { pressure }: Bearing, level = 0): Point[][] {
  if (!pressure) return [];
  const { radius, unit, edges } = scalesOf(hanger);
  const scaled = {
    centre: pressure.centre_pa / unit - (level * square(radius / WEIGHT_RADIUS)) / Math.PI,
    along: (pressure.along_pa_m * radius) / unit,
    across: (pressure.across_pa_m * radius) / unit,
    curvature: ((pressure.curvature_pa_m2 ?? 0) * square(radius)) / unit,
  };
  return patchOutlines(scaled, edges).map((outline) =>
    outline.map(([x, y]) => [x * radius, y * radius]),
  );
}
