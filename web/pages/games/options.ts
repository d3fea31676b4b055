// The Play page's link: the terms of the game, and how it is shown.

import type { Game, Player } from "../../../analysis/features/games/game.ts";
import {
  lineUpOf,
  MAX_NAME_LENGTH,
  type LineUp,
} from "../../../analysis/features/games/line-up.ts";
import type { Side } from "../../../analysis/features/games/rules/rule-set.ts";
import { RULES } from "../../../analysis/features/games/rules/rules.ts";
import {
  formatTerms,
  parseTerms,
  TERM_OPTIONS,
  termsOf,
  type Terms,
} from "../../../analysis/features/games/terms.ts";
import { checkWhole, InputError } from "../../../analysis/model/input-error.ts";
import { HAND_NAMES, type HandName } from "../../../analysis/model/shot/hands.ts";
import {
  parseChoice,
  parseShot,
  parseWhole,
  textOf,
  without,
  type OptionTexts,
} from "../../../analysis/model/shot/options.ts";
import { setUp } from "../../../analysis/model/shot/setup.ts";
import { tableOfShot } from "../../../analysis/model/table.ts";
import { GRID_OPTIONS, linkedGrids, shotOptions } from "../../study/grids.ts";
import { CAMERAS, type CameraName } from "./scene/scene.ts";

export interface PlayOptions {
  lineUp: LineUp;
  /** A new game takes one from the clock unless this is given. */
  seed: number | undefined;
  camera: CameraName;
  hasAids: boolean;
  hand: HandName | "steady";
  exaggeration: number;
}

export const EXAGGERATIONS = ["1", "20", "100"] as const;
export const VIEW_OPTIONS = ["camera", "aids", "hand", "exaggerate"];

/** By player, and then their partners in doubles. */
export const NAME_OPTIONS = ["name1", "name2", "name3", "name4"];

export function checkName(text: string, option: string): string {
  const name = text.trim();
  if (name.length <= MAX_NAME_LENGTH) return name;
  throw new InputError(`expected at most ${String(MAX_NAME_LENGTH)} characters`, option);
}

function nameIn(options: OptionTexts, option: string): string {
  return checkName(textOf(options, option) ?? "", option);
}

/** `stronger` names a player, 1 or 2. `handicap` names a colour, as it does for the commands. */
function strongerIn(options: OptionTexts, { rules, handicap }: Terms): Side | undefined {
  const text = textOf(options, "stronger");
  if (text === undefined) return undefined;
  if (handicap)
    throw new InputError("cannot be given with handicap, which names a colour", "stronger");
  if (!RULES[rules].allowsHandicap) throw new InputError(`${rules} has no handicap`, "stronger");
  return parseChoice(text, ["1", "2"], "stronger") === "1" ? 0 : 1;
}

export function readPlayOptions(options: OptionTexts): PlayOptions {
  const choice = <T extends string>(option: string, choices: readonly T[], usual = choices[0]): T =>
    parseChoice(textOf(options, option) ?? usual, choices, option);
  const own = [
    ...TERM_OPTIONS,
    ...VIEW_OPTIONS,
    ...GRID_OPTIONS,
    ...NAME_OPTIONS,
    "opponent",
    "stronger",
    "seed",
  ];
  const table = { ...parseShot(without(options, ...own)), ...linkedGrids(options) };
  setUp({ waxMap: table.waxMap });
  const terms = termsOf({ ...parseTerms(options), table });
  const seed = textOf(options, "seed");
  return {
    lineUp: {
      terms,
      opponent: choice("opponent", ["person", ...HAND_NAMES], "club"),
      names: [nameIn(options, NAME_OPTIONS[0]), nameIn(options, NAME_OPTIONS[1])],
      partners: [nameIn(options, NAME_OPTIONS[2]), nameIn(options, NAME_OPTIONS[3])],
      stronger: strongerIn(options, terms),
    },
    seed:
      seed === undefined
        ? undefined
        : checkWhole(parseWhole(seed, "seed"), 0, Number.MAX_SAFE_INTEGER, "seed"),
    camera: choice("camera", Object.keys(CAMERAS) as CameraName[]),
    hasAids: choice("aids", ["on", "off"]) === "on",
    hand: choice("hand", ["steady", ...HAND_NAMES]),
    exaggeration: Number(choice("exaggerate", EXAGGERATIONS)),
  };
}

/** Equal for two games on the same terms, however their tables were spelt. */
export function termsKey(terms: Terms, opponent: Player): string {
  const { foulLine, ...rest } = terms;
  const spelt = formatTerms({ ...rest, foulLine: foulLine === "long" ? foulLine : undefined });
  return JSON.stringify([spelt, shotOptions(tableOfShot(terms.table)), opponent]);
}

export function gameOptions(game: Game): OptionTexts {
  const table = tableOfShot(game.terms.table);
  const usual = shotOptions(tableOfShot({ table: table.table })).map(String);
  const unusual = shotOptions(table).filter(
    (pair) => pair[0] === "table" || !usual.includes(String(pair)),
  );
  const { terms, opponent, names, partners, stronger } = lineUpOf(game);
  const players: OptionTexts = [
    ["opponent", opponent],
    ...NAME_OPTIONS.map((option, i) => [option, [...names, ...partners][i]] as const),
    ["stronger", stronger === undefined ? "" : String(stronger + 1)],
  ];
  return [...formatTerms(terms), ...players.filter(([, text]) => text !== ""), ...unusual];
}
