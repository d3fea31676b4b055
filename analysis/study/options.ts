// The options that several kinds of study share, with their help.

import { TABLE_NAMES, WAXES } from "../model/equipment/presets.ts";
import { listed } from "../model/input-error.ts";
import type { Parameter } from "../model/parameter.ts";
import { formatQuantity } from "../model/quantity.ts";
import { DEFAULT_HAND_SAMPLES } from "../model/derived/derived.ts";
import { HAND_NAMES, SPREADS } from "../model/shot/hands.ts";
import {
  PARAMETER_NAMES,
  PARAMETERS,
  type ParameterName,
} from "../model/shot/records/parameters.ts";
import { RESTITUTION } from "../model/shot/weights.ts";
import { DIMENSIONS } from "../model/units.ts";

/** `value` names what it takes, as in --hand NAME. A switch has none, and its text is "yes". */
export type OptionHelp = readonly [option: string, value: string, help: string];
export type OptionGroup = readonly [title: string, options: readonly OptionHelp[]];

export function parameterOption({ option, help, dimension, initial }: Parameter): OptionHelp {
  const notes = [
    DIMENSIONS[dimension].bare,
    initial === undefined ? "" : `default ${formatQuantity(initial, dimension)}`,
  ].filter(Boolean);
  return [option, "value", notes.length > 0 ? `${help} (${notes.join(", ")})` : help];
}

export function shotOptions(names: readonly ParameterName[] = PARAMETER_NAMES): OptionGroup {
  const waxes = Object.entries(WAXES).map(([name, mu]) => `${name} (μ ${String(mu)})`);
  const spinModel: OptionHelp = [
    "spin-model",
    "name",
    "independent, or coupled: a disc, which spin curls (default independent)",
  ];
  return [
    "The plank and the shot (units may be typed: 0.2mm, 8thou, 20ft8in, 1/64in, 0.01rad)",
    [
      ["table", "name", `${listed([...TABLE_NAMES, "a saved table's file"])} (default 22ft)`],
      ...names.map((name) => parameterOption(PARAMETERS[name])),
      ["wax", "name", `${listed(waxes)}; fast is slick, so the weight travels slowly`],
      [
        "surface",
        "formula",
        "the height at x, y; crown, tilt and grade act only where it names them",
      ],
      ["friction", "formula", "μ at x, y; mu acts only where it names it"],
      ...(names.includes("spin") ? [spinModel] : []),
      [
        "let",
        "name=value",
        "a constant of your own for formulas: a pure number, unless a unit is typed",
      ],
      [
        "uncertainty",
        "text",
        "of the fitted values, as a link spells it; a saved table has its own",
      ],
      ["engine", "name", "wasm, or its TypeScript twin, reference (default wasm)"],
    ],
  ];
}

export const WEIGHT_OPTIONS: OptionGroup = [
  "Weights in the way",
  [
    ["weight", "x,y", "the centre of a resting weight; repeat for each"],
    parameterOption(RESTITUTION),
  ],
];

export const HAND_OPTIONS: OptionGroup = [
  "An unsteady hand",
  [
    ["hand", "name", `scatter the shot as this hand would: ${listed(HAND_NAMES)} (reconstructed)`],
    ...Object.values(SPREADS).map(parameterOption),
  ],
];

export function samplingOptions(samples: string, initial: number): OptionGroup {
  return [
    "Sampling",
    [
      ["samples", "count", `${samples} (default ${String(initial)})`],
      ["seed", "number", "any whole number from 0 (default 0)"],
    ],
  ];
}

export function optionsIn(...groups: OptionGroup[]): string[] {
  return groups.flatMap(([, options]) => options.map(([option]) => option));
}

export const DERIVED_OPTIONS: readonly OptionGroup[] = [
  [
    "Derived outputs and solving",
    [
      ["column", "name=formula", 'one more output, such as "miss=abs(y-2in)"; repeat for each'],
      [
        "solve",
        "name=low:high",
        "an unknown, found again for every row, such as angle=-3:3; up to two",
      ],
      [
        "target",
        "equation",
        'what the unknown must bring about, such as "y=0" or "chance_off<0.01"; one for each unknown',
      ],
      ["minimise", "formula", "in place of targets: make this as small as it can be"],
      ["maximise", "formula", "or as large"],
      ["minimize", "formula", "the same as --minimise"],
      ["maximize", "formula", "the same as --maximise"],
    ],
  ],
  [
    "A fitted or surveyed table's uncertainty",
    [
      [
        "band",
        "",
        "add the ends of each result's 95% interval, such as drift_low_m and drift_high_m",
      ],
      ["no-band", "", "draw no band in a plot"],
    ],
  ],
  HAND_OPTIONS,
  samplingOptions("samples of a hand's release at each row", DEFAULT_HAND_SAMPLES),
];
