// A saved game: its terms, and every release, resting position and call.

import { z } from "zod";
import { firstPersonOf, turnsPerFrame, type Game } from "./game.ts";
import { MAX_NAME_LENGTH } from "./line-up.ts";
import { COLOURS, RULES_NAMES } from "./rules/rules.ts";
import { termsOf } from "./terms.ts";
import { FOUL_LINES } from "../../model/equipment/markings.ts";
import { withLocation } from "../../model/input-error.ts";
import { HAND_NAMES } from "../../model/shot/hands.ts";
import { setUp } from "../../model/shot/setup.ts";
import { tableOfShot } from "../../model/table.ts";
import {
  readStored,
  shotSchema,
  writeStored,
  type Fields,
  type Format,
} from "../../tables/stored.ts";

const side = z.literal([0, 1]);
const player = z.enum(["person", ...HAND_NAMES]);
const name = z.string().max(MAX_NAME_LENGTH);
const call = z.object({ points: z.int(), reason: z.string() });
const turn = z.object({
  side,
  release: z
    .object({
      offset: z.number(),
      angle: z.number(),
      speed: z.number().min(0).max(100),
      spin: z.number(),
    })
    .nullable(),
  after: z.array(
    z.object({ side, x: z.number(), y: z.number(), isProtected: z.boolean().optional() }),
  ),
  calls: z.array(call.extend({ side })),
});
const frame = z.object({
  leader: side,
  turns: z.array(turn),
  result: z.object({ points: z.tuple([z.int(), z.int()]), calls: z.array(call) }).optional(),
});

function checkGame(game: Game, context: z.RefinementCtx): void {
  if (game.players.includes("person") && game.players[game.firstPlayer] !== "person")
    context.addIssue({
      code: "custom",
      path: ["firstPlayer"],
      message: "expected a person's side",
    });
  const most = turnsPerFrame(game);
  game.frames.forEach(({ turns, result }, i) => {
    const refuse = (message: string): void =>
      context.addIssue({ code: "custom", path: ["frames", i], message });
    if (turns.length > most || turns.some(({ after }) => after.length > most))
      refuse(`expected at most ${String(most)} turns, and as many pieces`);
    if (result?.calls.length !== turns.at(most - 1)?.after.length)
      refuse("expected a result, with a call for each piece, after the last turn and only then");
  });
}

/** Version 1 had no names, and did not say who was player 1: the person, or of two people the first colour. */
function addSeats(file: Fields): Fields {
  const players: unknown[] = Array.isArray(file.players) ? file.players : [];
  return { ...file, names: ["", ""], firstPlayer: firstPersonOf(players) };
}

const GAME: Format<Game> = {
  noun: "game",
  upgrades: [addSeats, (file) => ({ ...file, partners: ["", ""] })],
  schema: z
    .object({
      terms: z.object({
        rules: z.enum(RULES_NAMES),
        table: shotSchema,
        foulLine: z.enum(FOUL_LINES).optional(),
        handicap: z.enum(COLOURS).optional(),
        target: z.int(),
        isDoubles: z.boolean(),
        hasClock: z.boolean(),
      }),
      players: z.tuple([player, player]),
      names: z.tuple([name, name]),
      partners: z.tuple([name, name]),
      firstPlayer: side,
      seed: z.int().min(0),
      frames: z.array(frame).min(1),
    })
    .superRefine(checkGame),
  howToMake: "Make one with Download game, on the Play page",
};

export function writeGame(game: Game): string {
  return writeStored(GAME, {
    ...game,
    terms: { ...game.terms, table: tableOfShot(game.terms.table) },
  });
}

export function readGame(contents: Uint8Array | string): Game {
  const game = readStored(GAME, contents);
  return withLocation("the game is damaged", () => {
    setUp({ waxMap: game.terms.table.waxMap });
    return { ...game, terms: termsOf(game.terms) };
  });
}
