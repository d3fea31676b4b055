// The weight at the edge, to scale, from the side and from above. Drawing units are millimetres.

import type { JSX } from "preact";
import { SHADES } from "../../../analysis/features/hanger/crown-chart.ts";
import { FACTS, WEIGHT_RADIUS } from "../../../analysis/model/equipment/facts.ts";
import { showLength, showNumber } from "../../../analysis/model/quantity.ts";
import { GRAVITY } from "../../../analysis/model/units.ts";
import { contactPatches } from "../../../analysis/theory/bearing.ts";
import { units } from "../../app/preferences.ts";
import {
  centreOf,
  type Edge,
  Handle,
  MIN_OVERHANG,
  mm,
  overhangAt,
  R,
  type ViewProps,
} from "./handle.tsx";
import { pressureProfile } from "./pressure-profile.ts";

const HEIGHT = mm(FACTS.weightHeight.value);

function CentreMark({ x, y }: { x: number; y: number }): JSX.Element {
  return (
    <g transform={`translate(${String(x)} ${String(y)})`}>
      <circle r="2" class="mark" />
      <path d="M0 0h2a2 2 0 0 1-2 2zM0 0h-2a2 2 0 0 1 2-2z" class="mark-fill" />
    </g>
  );
}

function Arrow({ x, from, to, kind }: Record<"x" | "from" | "to", number> & { kind: string }) {
  const back = Math.sign(from - to) * 3.5;
  const path = `M${String(x)} ${String(from)}V${String(to + back)}m-1.200 0h2.400l-1.200 ${String(-back)}z`;
  return <path class={`force ${kind}`} d={path} />;
}

function Profile({ base }: { base: number }): JSX.Element {
  const top = mm(FACTS.baseRadius.value);
  const half: [number, number][] = [
    [base, 0],
    [R, -HEIGHT / 2],
    [top, -HEIGHT],
  ];
  const outline = [...half, ...half.map(([x, y]) => [-x, y]).reverse()];
  return (
    <>
      <polygon class="chrome" points={outline.join(" ")} />
      <rect class="cap" x={-0.7 * R} y={-HEIGHT} width={1.4 * R} height="2" />
    </>
  );
}

/** Millimetres of drawing for the pressure of an evenly loaded weight, and the most that fits. */
const PRESSURE_SCALE = { mean: 3.5, most: 30 };

export function SideView({ result, onMove, edge }: ViewProps & { edge: Edge }): JSX.Element {
  const { overhang, mass = FACTS.weightMass.value } = result.hanger;
  const isSide = edge === "side";
  const centre = centreOf(overhangAt(result.hanger, edge));
  const base = mm(result.hanger.baseRadius ?? WEIGHT_RADIUS);
  const scale = Math.min(
    PRESSURE_SCALE.mean,
    PRESSURE_SCALE.most / (result.peak_pressure_ratio ?? 1),
  );
  const wedges = pressureProfile(result, isSide ? 1 : 0).map((profile) =>
    profile.map(([along, ratio]) => [centre + mm(along), scale * ratio]).join(" "),
  );
  const fallsHere = !result.stands && isSide === result.margin_m >= 0;
  const load = `${showNumber(mass * GRAVITY, 3)} N`;
  const place = `translate(${String(centre)} 0)`;
  const lean = isSide
    ? 0
    : (result.pressure?.along_pa_m ?? 0) / (result.hanger.stiffness ?? Infinity);
  const reaction = Math.min(0, centre + (lean * HEIGHT) / 2);
  const isRubbed = !isSide && overhang > 0 && result.stands;
  return (
    <Handle
      {...{ result, onMove }}
      label="The weight, from the side"
      viewBox="-76 -59 124 108"
      moves={[edge]}
    >
      <rect class="maple" x="-80" y="0" width="80" height="55" />
      {wedges.map((points, i) => (
        <polygon key={i} class="pressure" points={points} />
      ))}
      <text x="-73" y="45" class="note">
        {wedges.length > 0 && `Peak pressure${scale < PRESSURE_SCALE.mean ? ", scaled down" : ""}`}
      </text>
      <text x="-73" y="-53" class="note">
        {isSide ? "Looking along the side" : "From the side"}
      </text>
      {fallsHere && (
        <g class="falling">
          <g transform={place}>
            <Profile base={base} />
          </g>
        </g>
      )}
      <g transform={place} class={result.stands ? undefined : "ghost"}>
        <Profile base={base} />
      </g>
      {!isSide && result.stands && (
        <g>
          <rect
            class="rub"
            x="0.300"
            y={isRubbed ? -HEIGHT / 2 + 10 : -26}
            width="2.500"
            height={isRubbed ? 26 : 52}
          />
          <text x="5" y="14" class="note">
            {isRubbed ? "The rub is stopped:" : "The rub passes:"}
          </text>
          <text x="5" y="19.500" class="note">
            {isRubbed ? "a hanger" : "no hanger"}
          </text>
        </g>
      )}
      <path class="guide" d={`M0 0V-36M${String(centre)} -10V-36M0 -33H${String(centre)}`} />
      <text x={Math.max(0, centre) + 2} y="-31.500" class="note">
        Arm {showLength(Math.abs(centre) / 1000, units.value, 2)}
      </text>
      <Arrow x={centre} from={-HEIGHT / 2 - 32} to={-HEIGHT / 2 - 2} kind="weight" />
      <text x={centre - 2} y="-38" text-anchor="end" class="weight">
        Weight {load}
      </text>
      {result.stands && (
        <>
          <Arrow x={reaction} from={30} to={0} kind="reaction" />
          <text x={reaction - 2} y="34" text-anchor="end" class="reaction">
            Reaction {load}
          </text>
        </>
      )}
      <CentreMark x={centre} y={-HEIGHT / 2} />
    </Handle>
  );
}

export function TopView({ result, onMove }: ViewProps): JSX.Element {
  const { hanger, peak_pressure_ratio: peak, touches } = result;
  const side = overhangAt(hanger, "side");
  const isSideInView = side >= MIN_OVERHANG;
  const [cx, cy] = [centreOf(hanger.overhang), -centreOf(side)];
  const drawn = ([x, y]: readonly number[]): string => String([cx + mm(x), cy - mm(y)]);
  const patches = SHADES.flatMap((share) => contactPatches(hanger, result, share * (peak ?? 0)));
  const top = isSideInView ? 0 : -28;
  // Below the weight, unless its rim is there.
  const endLabelY = !isSideInView ? 83 : cy + R > 63 ? 4 : 66;
  return (
    <Handle
      {...{ result, onMove }}
      label="The weight, from above"
      viewBox={`-76 ${isSideInView ? "-39" : "-22"} 124 108`}
      moves={isSideInView ? ["overhang", "side"] : ["overhang"]}
    >
      <circle class="air" cx={cx} cy={cy} r={R} />
      <rect class="maple" x="-80" y={top} width="80" height="130" />
      <circle class="guide" cx={cx} cy={cy} r={mm(hanger.baseRadius ?? WEIGHT_RADIUS)} />
      {patches.map((outline, i) => (
        <polygon key={i} class="patch" points={outline.map(drawn).join(" ")} />
      ))}
      {touches?.map(({ from_x_m, to_x_m, y_m }) => (
        <path key={y_m} class="touch" d={`M${drawn([from_x_m, y_m])}L${drawn([to_x_m, y_m])}`} />
      ))}
      <circle class={result.stands ? "rim" : "rim ghost"} cx={cx} cy={cy} r={R} />
      <CentreMark x={cx} y={cy} />
      <text x="-73" y={isSideInView ? -33 : -16} class="note">
        From above
      </text>
      <text x="-73" y="-2" class="note">
        {isSideInView && "Side"}
      </text>
      <text x="2" y={endLabelY} class="note">
        End
      </text>
    </Handle>
  );
}
