import { seededRandom } from "../../../../../analysis/maths/statistics/random.ts";
import { FACTS, WEIGHT_RADIUS } from "../../../../../analysis/model/equipment/facts.ts";
import { inches } from "../../../../../analysis/model/units.ts";
import type { Look, Pen } from "./look.ts";

const STRIP = inches(0.8);

/** Strips of maple, glued on edge, each in several lengths. */
function paintMaple(pen: Pen, length: number, width: number): void {
  const random = seededRandom(1);
  for (let y = -width / 2; y < width / 2; y += STRIP) {
    const depth = Math.min(STRIP, width / 2 - y);
    for (let x = 0, run; x < length; x += run) {
      run = Math.min(length - x, random.between(0.6, 2.2));
      pen.fillStyle = `hsl(${String(random.between(35, 40))} ${String(random.between(56, 66))}% ${String(random.between(70, 78))}%)`;
      pen.fillRect(x, y, run + 0.002, depth + 0.001);
      pen.fillStyle = "rgb(120 70 20 / 0.07)";
      for (let grain = 0; grain < 9; grain++) {
        const from = random.between(0, run);
        pen.fillRect(x + from, y + random.between(0, depth), random.between(0, run - from), 0.0009);
      }
    }
  }
}

export const PLANK_LOOK: Look = {
  paintGround: paintMaple,
  line: { colour: "#2a2118", width: inches(0.16) },
  numeral: { colour: "#2a2118a8", size: inches(4) },
  ink: "#23304a",
  rim: { fill: "#dfe3e8", outline: "#3a3d44" },
  scoringWidths: 1.6,
  runOff: FACTS.gutter.value - WEIGHT_RADIUS,
};
