// What the workspace keeps beside the game. None of it can be undone, as a shot cannot.

import { z } from "zod";
import { COLOURS } from "../../../../analysis/features/games/rules/rules.ts";
import { recordAt, write } from "../../../app/store/records.ts";

/** A component that reads the value follows its changes, from any tab. */
function kept<T>(name: string, schema: z.ZodType<T>): { value: T | undefined } {
  const key = `shufflelab.play.v1.${name}`;
  return {
    get value() {
      return schema.safeParse(recordAt(key)).data;
    },
    set value(next) {
      void write([[key, next]]);
    },
  };
}

/** For the game that has not begun. `pickedIn` says which toss the picks were made in. */
export const keptToss = kept(
  "toss",
  z.object({
    seed: z.int().min(0),
    pickedIn: z.string(),
    picks: z.array(z.enum(["hammer", "lead", ...COLOURS])),
  }),
);

export const keptClock = kept("clock", z.object({ turn: z.string(), secondsUsed: z.int().min(0) }));

const aim = z.object({
  offset: z.number(),
  angle: z.number(),
  short: z.number(),
  spin: z.number(),
});
export const keptAims = kept("aims", z.record(z.string(), aim.optional()));
