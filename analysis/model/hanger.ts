// A weight at the edge of the plank, as users describe it.

import { FACTS, WEIGHT_RADIUS } from "./equipment/facts.ts";
import { InputError } from "./input-error.ts";
import { checkKnownKeys } from "./near-miss.ts";
import { checkValue, type Parameter, parseParameters, formatParameters } from "./parameter.ts";
import { showLength } from "./quantity.ts";
import type { OptionTexts } from "./shot/options.ts";
import { PARAMETERS } from "./shot/records/parameters.ts";
import { inches } from "./units.ts";

const OVERHANG_SLIDER = [inches(-0.25), inches(1.4), inches(0.01)] as const;

export const HANGER_PARAMETERS = {
  overhang: {
    option: "overhang",
    label: "Overhang",
    dimension: "length",
    range: [-100, 100],
    slider: OVERHANG_SLIDER,
    help: "how far the weight's rim is past the end; negative is short of it",
  },
  side: {
    option: "side",
    label: "Over the side",
    dimension: "length",
    range: [-100, 100],
    slider: OVERHANG_SLIDER,
    help: "how far its rim is past a side as well, at a corner",
  },
  baseRadius: { ...PARAMETERS.baseRadius, range: [PARAMETERS.baseRadius.range[0], WEIGHT_RADIUS] },
  stiffness: {
    option: "stiffness",
    label: "Bed stiffness",
    dimension: "stiffness",
    range: [1e3, 1e30],
    slider: [1e9, 1e11, 1e9],
    help: "pressure for each metre that the bed sinks, such as 3e10; rigid unless given",
    source: FACTS.bedStiffness.source,
  },
  mass: {
    option: "mass",
    label: "Mass",
    dimension: "mass",
    range: [0.001, 100],
    initial: FACTS.weightMass.value,
    slider: [0.1, 1, 0.005],
    help: "mass of the weight",
    source: FACTS.weightMass.source,
  },
  crown: {
    option: "crown",
    label: "Crown",
    dimension: "length",
    range: PARAMETERS.crown.range,
    initial: 0,
    slider: [inches(-0.016), inches(0.016), inches(0.0005)],
    help: PARAMETERS.crown.help,
  },
  width: PARAMETERS.width,
  offset: {
    option: "offset",
    label: "Offset",
    dimension: "length",
    range: PARAMETERS.offset.range,
    slider: [inches(-10), inches(10), inches(0.1)],
    help: "how far its centre is left of the centre line, in place of side",
  },
} as const satisfies Record<string, Parameter>;
export type HangerName = keyof typeof HANGER_PARAMETERS;
const NAMES = Object.keys(HANGER_PARAMETERS) as readonly HangerName[];

/** In SI. The bed is rigid and flat, the base full-width and the sides far away, unless given. */
export type Hanger = { overhang: number } & Partial<Record<HangerName, number>>;

/** `side` and `offset`, each from the other. With neither, a crown is stood on at its centre line. */
export function placeAcross(hanger: Hanger): { side: number; offset: number } {
  const { side, offset = 0, crown, width = FACTS.plankWidth.value } = hanger;
  if (side !== undefined) return { side, offset: width / 2 + (side - WEIGHT_RADIUS) };
  if (!crown && hanger.offset === undefined) return { side: -Infinity, offset };
  return { side: Math.abs(offset) - width / 2 + WEIGHT_RADIUS, offset };
}

function checkTogether(hanger: Hanger): Hanger {
  const { side, offset, crown } = hanger;
  if (side !== undefined && offset !== undefined)
    throw new InputError("side already places the weight across the plank: give one", "offset");
  if (crown && side !== undefined && placeAcross(hanger).offset < 0) {
    const least = placeAcross({ ...hanger, side: undefined }).side;
    throw new InputError(
      (units) =>
        `on a crown, expected at least ${showLength(least, units, 9)}, which is the centre line`,
      "side",
    );
  }
  return hanger;
}

export function checkHanger(given: Hanger): Hanger {
  const hanger = Object(given) as Hanger;
  checkKnownKeys(hanger, NAMES);
  const checked = NAMES.filter((name) => name === "overhang" || hanger[name] !== undefined).map(
    (name) => [name, checkValue(HANGER_PARAMETERS[name], hanger[name])],
  );
  return checkTogether(Object.fromEntries(checked) as Hanger);
}

export function parseHanger(options: OptionTexts): Hanger {
  const known: string[] = NAMES.map((name) => HANGER_PARAMETERS[name].option);
  const stray = options.find(([option]) => !known.includes(option));
  if (stray) throw new InputError("is not a setting of the hanger", stray[0]);
  const { overhang, ...others } = parseParameters(HANGER_PARAMETERS, options);
  if (overhang === undefined)
    throw new InputError("expected a length, such as 0.5in or 12mm", "overhang");
  return checkHanger({ overhang, ...others });
}

export function formatHanger(hanger: Hanger): OptionTexts {
  return formatParameters(HANGER_PARAMETERS, hanger);
}
