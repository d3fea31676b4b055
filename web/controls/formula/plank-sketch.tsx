// A small drawing of what a plank's formula gives, beside the field that it is typed in.

import type { JSX } from "preact";
import { frictionField, heightField } from "../../../analysis/engine/engine.ts";
import { checkFormulas } from "../../../analysis/engine/faults.ts";
import { showLength, showNumber } from "../../../analysis/model/quantity.ts";
import type { PlankOption } from "../../../analysis/model/shot/plank-formulas.ts";
import type { Setup } from "../../../analysis/model/shot/setup.ts";
import { attempt } from "../../app/fault.ts";
import { units } from "../../app/preferences.ts";

const SECTIONS = 17;
const POINTS = 41;
/** In the drawing's units: the near edge's width, how far the far end is shifted, and the relief. */
const [WIDTH, SHIFT_RIGHT, SHIFT_UP, RELIEF] = [190, 106, 54, 34];

const shares = (count: number): number[] =>
  Array.from({ length: count }, (_, i) => i / (count - 1));

/** Throws where the formula is impossible. */
function sample(setup: Setup, option: PlankOption): number[][] {
  const { length, width } = setup.values;
  checkFormulas(setup);
  const at = (option === "surface" ? heightField : frictionField)(setup);
  return shares(SECTIONS).map((along) =>
    shares(POINTS).map((across) => at(along * length, (0.5 - across) * width)),
  );
}

/** Sections from the shooter's end, in front, to the far end. `note` ends the caption. */
export function PlankSketch({
  setup,
  option,
  note,
}: {
  setup: Setup;
  option: PlankOption;
  note: string;
}): JSX.Element | null {
  const rows = attempt(() => sample(setup, option)).value;
  if (!rows) return null;
  const values = rows.flat();
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const point = (value: number, row: number, column: number): string => {
    const along = row / (SECTIONS - 1);
    const rise = (RELIEF * (value - low)) / (high - low || 1);
    const place = [(WIDTH * column) / (POINTS - 1) + SHIFT_RIGHT * along, -SHIFT_UP * along - rise];
    return place.map((part) => part.toFixed(1)).join();
  };
  const lines = [
    ...rows.map((row, i) => row.map((value, j) => point(value, i, j))),
    ...[0, (POINTS - 1) / 2, POINTS - 1].map((j) => rows.map((row, i) => point(row[j], i, j))),
  ];
  const [from, to] = [low, high].map((end) =>
    option === "surface" ? showLength(end, units.value, 3) : showNumber(end, 3),
  );
  return (
    <figure class="sketch">
      <svg
        viewBox={[-2, -SHIFT_UP - RELIEF - 2, WIDTH + SHIFT_RIGHT + 4, SHIFT_UP + RELIEF + 4].join(
          " ",
        )}
        aria-hidden="true"
      >
        {lines.map((points, i) => (
          <polyline key={i} points={points.join(" ")} />
        ))}
      </svg>
      <figcaption class="hint">
        {option === "surface" ? "Height" : "μ"} from {from} to {to}
        {note}. The shooter's end is in front; not to scale.
      </figcaption>
    </figure>
  );
}
