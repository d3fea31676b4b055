// The two commands about games: score and match.

import type { Command } from "commander";
import { aligned } from "../../tables/aligned.ts";
import { runMatch } from "./match.ts";
import { COLOURS, RULES, RULES_NAMES } from "./rules/rules.ts";
import { score, type Position } from "./rules/score.ts";
import { parseTerms, tableFor, TERM_OPTIONS, type Terms } from "./terms.ts";
import { shotOptions, type OptionHelp } from "../../study/options.ts";
import { listed } from "../../model/input-error.ts";
import { showCount, showLength, showNumber } from "../../model/quantity.ts";
import { HAND_NAMES } from "../../model/shot/hands.ts";
import { parseShot, without, type OptionTexts } from "../../model/shot/options.ts";
import { parsePlace } from "../../model/shot/weights.ts";
import { TABLE_PARAMETERS } from "../../model/table.ts";
import { addOutputFlags, wholeNumber, type OutputFlags } from "../../cli/flags/flags.ts";
import { report, warn } from "../../cli/output.ts";
import { addWorkersFlag, withPool, type WorkerFlags } from "../../cli/running.ts";
import { addStudyFlags, withGrids, type ShotFlags } from "../../cli/flags/shot-flags.ts";

function addGameFlags(command: Command, ...more: OptionHelp[]): () => OptionTexts {
  const game: OptionHelp[] = [
    ["rules", "name", `${listed(RULES_NAMES)} (default knock-off)`],
    ["foul-line", "which", "short, nearer the shooter, or long (default short)"],
    ["handicap", "side", "the stronger side; the other scores one more for each weight"],
  ];
  return addStudyFlags(command, [shotOptions(TABLE_PARAMETERS), ["The game", [...game, ...more]]]);
}

async function termsFrom(given: OptionTexts, flags: ShotFlags): Promise<Partial<Terms>> {
  const terms = parseTerms(given);
  const shot = parseShot(without(given, ...TERM_OPTIONS));
  // A survey of a court is read against a court's size.
  const table = terms.rules && flags.table === undefined ? tableFor(terms.rules, shot) : shot;
  return { ...terms, table: await withGrids(table, flags) };
}

export function defineScore(program: Command): void {
  const command = program
    .command("score")
    .description("score the weights or discs at the end of a frame");
  const texts = addGameFlags(command);
  for (const colour of COLOURS) {
    command.option(
      `--${colour} <x,y>`,
      `a ${colour} centre; repeat for each${RULES["knock-off"].colours.includes(colour) ? ", and add ,protected to a hanger that was put back" : ""}`,
      (text: string, earlier: Position[typeof colour]) => {
        const place = text.replace(/,\s*protected$/i, "");
        return [...(earlier ?? []), { ...parsePlace(place, colour), isProtected: place !== text }];
      },
    );
  }
  addOutputFlags(command).action(
    async (flags: ShotFlags & OutputFlags & Pick<Position, (typeof COLOURS)[number]>) => {
      const { red, blue, yellow, black, units } = flags;
      const result = score({ ...(await termsFrom(texts(), flags)), red, blue, yellow, black });
      const totals = RULES[result.rules].colours.map(
        (colour) => `${colour} ${showNumber(result[colour] ?? 0)}`,
      );
      const rows = result.weights.map(({ side, x_m, y_m, points, reason }) => [
        side,
        `${showLength(x_m, units, 6)}, ${showLength(y_m, units)}`,
        showNumber(points),
        reason,
      ]);
      await report(
        flags,
        result,
        () => `${totals.join(", ")}\n${rows.length > 0 ? aligned(rows) : ""}`,
      );
    },
  );
}

interface MatchFlags extends ShotFlags, OutputFlags, WorkerFlags {
  players: string;
  games: number;
  seed: number;
}

export function defineMatch(program: Command): void {
  const command = program
    .command("match")
    .description("play the computer against itself")
    .option("--players <a,b>", `two of ${listed(HAND_NAMES, "and")}`, "expert,club")
    .option("--games <count>", "how many", wholeNumber("games"), 10)
    .option("--seed <number>", "any whole number from 0", wholeNumber("seed"), 0);
  const texts = addGameFlags(command, [
    "target",
    "points",
    "the score that ends a game (default 15, or 75 on a court)",
  ]);
  addWorkersFlag(addOutputFlags(command)).action(async (flags: MatchFlags) => {
    const { games, seed } = flags;
    const players = flags.players
      .toLowerCase()
      .split(",")
      .map((level) => level.trim());
    const match = { ...(await termsFrom(texts(), flags)), players, games, seed };
    const { terms, wins, results } = await withPool(flags, (pool, options) =>
      runMatch(pool, match, options),
    );
    await report(
      flags,
      { rules: terms.rules, target: terms.target, players, games, seed, wins, results },
      () =>
        `${showCount(games, "game")} of ${terms.rules}, to ${String(terms.target)}: ${players.map((level, i) => `${level} ${String(wins[i])}`).join(", ")}\n`,
    );
    const abandoned = games - wins[0] - wins[1];
    if (abandoned > 0)
      warn(
        `${showCount(abandoned, "game")} had no winner after ${String(results.find(({ winner }) => winner === null)?.frames)} frames.`,
      );
  });
}
