// How the shots' file was laid out, as keys of the link: columns, fps, corners and picture, as for the command.

import { cornersOf } from "../../../analysis/tables/read/tracks/corners.ts";
import { checkFps } from "../../../analysis/tables/read/tracks/times.ts";
import { pairsOf } from "../../../analysis/tables/sheet/headings.ts";
import { withOption } from "../../../analysis/model/input-error.ts";
import { parseQuantity } from "../../../analysis/model/quantity.ts";
import { textOf, type OptionTexts } from "../../../analysis/model/shot/options.ts";
import type { Answers } from "../../bring-in/types.ts";

const LAYOUT_OPTIONS = ["columns", "fps", "corners", "picture"];

export function linkedLayout(options: OptionTexts): Answers {
  const [columns, fps, corners, picture] = LAYOUT_OPTIONS.map((option) => textOf(options, option));
  const rate = withOption("fps", () => (fps === undefined ? fps : parseQuantity(fps, "ratio")));
  checkFps(rate);
  return {
    columns: columns === undefined ? columns : Object.fromEntries(pairsOf(columns)),
    fps: rate,
    picture,
    corners: corners === undefined ? corners : cornersOf(corners),
  };
}

export function layoutOptions({ columns = {}, fps, corners = [], picture }: Answers) {
  const pairs = Object.entries(columns).map((pair) => pair.join("="));
  return {
    columns: pairs.join() || undefined,
    fps: fps?.toString(),
    picture,
    corners: corners.length === 4 ? corners.join(" ") : undefined,
  };
}
