import { test } from "vitest";
import { FIGURE_NAMES, FIGURES } from "../../analysis/features/figure/catalogue.ts";
import { namedPanel } from "../../analysis/features/figure/sources.ts";
import { KINDS } from "../../analysis/features/index.ts";
import { someOf } from "../support/cases.js";
import { openLayoutCheck, seededFigure } from "../support/layouts.js";

const check = await openLayoutCheck();

test.each(
  someOf(
    Array.from({ length: 45 }, (_, i) => 1 + i),
    3,
  ),
)("no text is clipped or overlaps in layout %i", (seed) => check(seededFigure(seed)));

test.each(
  someOf(
    FIGURE_NAMES.filter((name) => !KINDS[FIGURES[name].kind].files),
    2,
  ),
)("%s can be a panel", (name) => check({ panels: [namedPanel("path"), namedPanel(name)] }));
