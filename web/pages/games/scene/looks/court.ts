import { COURT } from "../../../../../analysis/model/equipment/facts.ts";
import { inches } from "../../../../../analysis/model/units.ts";
import type { Look } from "./look.ts";

const LINE = { colour: "#f4f1e6", width: COURT.lineWidth.value };

export const COURT_LOOK: Look = {
  paintGround(pen, length, width) {
    pen.fillStyle = "#2f7256";
    pen.fillRect(0, -width / 2, length, width);
    pen.strokeStyle = LINE.colour;
    pen.lineWidth = LINE.width;
    pen.strokeRect(0, -width / 2, length, width);
  },
  line: LINE,
  numeral: { colour: "#f4f1e6c0", size: inches(10) },
  ink: "#ffe98a",
  rim: { outline: LINE.colour },
  scoringWidths: 2.4,
  runOff: 1.5 * COURT.discDiameter.value,
};
