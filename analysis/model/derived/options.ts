// Solving and derived outputs, as the text of options.

import { checkChoice, InputError } from "../input-error.ts";
import { handNamed, SPREAD_PARTS, SPREADS } from "../shot/hands.ts";
import { inputOf, shortName } from "../shot/records/inputs.ts";
import { formatBounds, textOf, textsOf, without, type OptionTexts } from "../shot/options.ts";
import { formatSampling, formatSpread, parseSampling, parseSpread } from "../shot/sampling.ts";
import type { Shot } from "../shot/shot.ts";
import {
  checkDerived,
  DEFAULT_HAND_SAMPLES,
  type DerivedRequest,
  type Derived,
} from "./derived.ts";

const HAND = ["hand", ...SPREAD_PARTS.map((part) => SPREADS[part].option)];
const SAMPLING = ["samples", "seed"];
const GOALS = ["minimise", "minimize", "maximise", "maximize"];
export const DERIVED_OPTION_NAMES = [
  "column",
  "solve",
  "target",
  ...GOALS,
  ...HAND,
  ...SAMPLING,
  "band",
  "no-band",
];

/** Reads a study that may have derived outputs. `parseOthers` is given the other options. */
export function parseWithDerived<Others extends { shot: Shot }>(
  options: OptionTexts,
  parseOthers: (options: OptionTexts) => Others,
): Others & Derived {
  const others = parseOthers(without(options, ...DERIVED_OPTION_NAMES));
  const hasHand = options.some(([option]) => HAND.includes(option));
  const idle = hasHand ? undefined : options.find(([option]) => SAMPLING.includes(option));
  if (idle)
    throw new InputError(
      "is for an unsteady hand's samples: give hand too, such as novice",
      idle[0],
    );
  const band = textOf(options, "no-band") === undefined ? textOf(options, "band") : "no";
  const given: DerivedRequest = {
    ...Object.fromEntries(GOALS.map((goal) => [goal, textOf(options, goal)])),
    column: textsOf(options, "column"),
    solve: textsOf(options, "solve"),
    target: textsOf(options, "target"),
    band: band === undefined ? band : checkChoice(band, ["yes", "no"], "band") === "yes",
    ...(hasHand && {
      spread: parseSpread(options),
      ...parseSampling(options, DEFAULT_HAND_SAMPLES),
    }),
  };
  const { shot, derived } = checkDerived(given, others.shot);
  return { ...others, shot, ...derived };
}

export function formatDerived(derived: Derived, shot: Shot): OptionTexts {
  const {
    column = {},
    solve = [],
    target = [],
    minimise,
    maximise,
    spread,
    samples = DEFAULT_HAND_SAMPLES,
    seed = 0,
  } = derived;
  const unknowns = solve.map((bounds) => {
    const input = inputOf(shot, bounds.name);
    return `${shortName(input)}=${formatBounds(bounds, input)}`;
  });
  const each = (option: string, texts: readonly (string | undefined)[]): OptionTexts =>
    texts.flatMap((text) => (text === undefined ? [] : [[option, text] as const]));
  const named = spread && handNamed(spread);
  return [
    ...(spread
      ? [
          ...(named ? each("hand", [named]) : formatSpread(spread)),
          ...formatSampling({ samples, seed }),
        ]
      : []),
    ...each(
      "column",
      Object.entries(column).map(([name, formula]) => `${name}=${formula}`),
    ),
    ...each("solve", unknowns),
    ...each("target", target),
    ...each("minimise", [minimise]),
    ...each("maximise", [maximise]),
    ...(derived.band === undefined ? [] : each(derived.band ? "band" : "no-band", ["yes"])),
  ];
}
