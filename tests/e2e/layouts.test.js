import { test } from "vitest";
import { FIGURE_NAMES, FIGURES } from "../../analysis/lab/catalogue.ts";
import { namedPanel } from "../../analysis/lab/figure-file/sources.ts";
import { KINDS } from "../../analysis/features/index.ts";
import { openLayoutCheck, seededFigure } from "../support/layouts.js";

const check = await openLayoutCheck();

test.each(Array.from({ length: 40 }, (_, i) => 6 + i))(
  "no text is clipped or overlaps in layout %i",
  (seed) => check(seededFigure(seed)),
);

test.each(FIGURE_NAMES.filter((name) => !KINDS[FIGURES[name].kind].files))(
  "%s can be a panel",
  (name) => check({ panels: [namedPanel("path"), namedPanel(name)] }),
);
