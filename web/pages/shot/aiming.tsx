// Aiming at a point: the angle and the speed are solved for, so that the shot ends there.

import type { JSX } from "preact";
import { tidy } from "../../../analysis/maths/decimal.ts";
import { parseQuantity, shownUnit } from "../../../analysis/model/quantity.ts";
import type { Derived } from "../../../analysis/model/derived/derived.ts";
import { formatConstant } from "../../../analysis/model/shot/records/constants.ts";
import { PARAMETERS } from "../../../analysis/model/shot/records/parameters.ts";
import { setUp } from "../../../analysis/model/shot/setup.ts";
import type { Place } from "../../../analysis/model/shot/weights.ts";
import { degrees, toSI } from "../../../analysis/model/units.ts";
import { attempt } from "../../app/fault.ts";
import { units } from "../../app/preferences.ts";
import { Group } from "../../controls/choices.tsx";
import { QuantityField } from "../../controls/fields.tsx";
import { setDerived, type DerivedProps } from "../../controls/derived/editing.ts";

const AXES = ["x", "y"] as const;
/** Degrees to search on each side of the straight line to the point, to allow for drift. */
const LEEWAY = 2;

/** The point that the targets name, if they name one. */
function aimedAt({ target = [] }: Derived): Place | undefined {
  const read = (axis: string): number => {
    const text = target.find((each) => each.replace(/\s/g, "").startsWith(`${axis}=`));
    return parseQuantity(text?.split("=")[1] ?? "", "length");
  };
  return attempt(() => ({ x: read("x"), y: read("y") })).value;
}

/** Ranges that the user has set are kept, and widened if the point lies outside them. */
function aimAt(derivedProps: DerivedProps, point: Place): void {
  const { values, equipment } = setUp(derivedProps.shot);
  const [angle, speed] = (["angle", "speed"] as const).map((name) => {
    const { slider, courtSlider = slider } = PARAMETERS[name];
    const [low, high] = equipment.noun === "court" ? courtSlider : slider;
    return (
      derivedProps.derived.solve?.find((bounds) => bounds.name === name) ?? { name, low, high }
    );
  });
  const bearing = Math.atan2(point.y - values.offset, point.x - values.start) / degrees(1);
  const [low, high] = [Math.floor(bearing + 0.5 - LEEWAY), Math.ceil(bearing - 0.5 + LEEWAY)].map(
    (end) => degrees(Math.max(-180, Math.min(180, end))),
  );
  const isInside = degrees(bearing) > angle.low && degrees(bearing) < angle.high;
  setDerived(derivedProps, {
    solve: [
      isInside
        ? angle
        : { ...angle, low: Math.min(angle.low, low), high: Math.max(angle.high, high) },
      speed,
    ],
    target: AXES.map((axis) => `${axis}=${formatConstant(point[axis], "length")}`),
    minimise: undefined,
    maximise: undefined,
  });
}

type Plotted = Element & { layout: Record<"xaxis" | "yaxis", { range: [number, number] }> };

/** Aims at the point of a plank's chart that was clicked, to the nearest 0.1 in or 1 mm. */
export function aimAtClick(
  derivedProps: DerivedProps,
  { target, clientX, clientY }: MouseEvent,
): void {
  // Plotly lays this rectangle exactly over the axes' ranges.
  if (!(target instanceof Element) || !target.matches(".nsewdrag")) return;
  const layout = target.closest<Plotted>(".js-plotly-plot")?.layout;
  if (!layout) return;
  const box = target.getBoundingClientRect();
  const { name } = shownUnit("length", units.value);
  const at = ([from, to]: [number, number], share: number): number =>
    toSI(tidy(Number((from + share * (to - from)).toFixed(name === "in" ? 1 : 0))), name, "length");
  aimAt(derivedProps, {
    x: at(layout.xaxis.range, (clientX - box.left) / box.width),
    y: at(layout.yaxis.range, (box.bottom - clientY) / box.height),
  });
}

export function AimControls(derivedProps: DerivedProps): JSX.Element {
  const point = aimedAt(derivedProps.derived);
  const { length } = setUp(derivedProps.shot).values;
  const from = point ?? { x: tidy(0.9 * length), y: 0 };
  return (
    <Group title="Aim at a point">
      <div class="row">
        {AXES.map((axis) => (
          <QuantityField
            key={axis}
            parameter={axis === "x" ? PARAMETERS.start : PARAMETERS.offset}
            label={`Aim at ${axis}`}
            option={undefined}
            help={undefined}
            value={point?.[axis] ?? NaN}
            onChange={(value) => aimAt(derivedProps, { ...from, [axis]: value })}
          />
        ))}
        {point && (
          <button
            class="row-end"
            aria-label="Stop aiming"
            onClick={() => setDerived(derivedProps, { solve: undefined, target: undefined })}
          >
            ×
          </button>
        )}
      </div>
      <p class="hint">Or click in the picture. The angle and the speed are then solved for.</p>
    </Group>
  );
}
