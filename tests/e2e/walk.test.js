import { test } from "vitest";
import { quickOr, someOf } from "../support/cases.js";
import { useSite } from "../support/site.js";
import { walk } from "../support/walk.js";

const open = useSite();

test.each(someOf([3, 4, 5], 1))(
  "a walk finds every input as it was left, and every result as its command gives it: seed %d",
  async (seed) => walk(await open(), seed, quickOr(15, 80)),
);
