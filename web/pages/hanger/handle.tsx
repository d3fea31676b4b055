// Moves the weight in a drawing, by a drag or the keys. Drawing units are millimetres.

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { showOverhang } from "../../../analysis/features/hanger/text.ts";
import { clamp } from "../../../analysis/maths/elementary.ts";
import { WEIGHT_RADIUS } from "../../../analysis/model/equipment/facts.ts";
import { type Hanger, placeAcross } from "../../../analysis/model/hanger.ts";
import { INCH, inches } from "../../../analysis/model/units.ts";
import { hanger as balance, type HangerResult } from "../../../analysis/theory/hanger.ts";
import { units } from "../../app/preferences.ts";

export const mm = (metres: number): number => 1000 * metres;
export const R = mm(WEIGHT_RADIUS);
export const [MIN_OVERHANG, MAX_OVERHANG] = [inches(-0.5), inches(1.5)];
/** The side edge is out of the way at this overhang. */
const CLEAR_OF_SIDE = inches(-0.25);

/** Named for the setting that moves the weight toward it. */
export type Edge = "overhang" | "side";

export function overhangAt(hanger: Hanger, edge: Edge): number {
  const over = edge === "side" ? placeAcross(hanger).side : hanger.overhang;
  return over === -Infinity ? CLEAR_OF_SIDE : over;
}

export interface ViewProps {
  result: HangerResult;
  onMove: (changes: Partial<Hanger>) => void;
}

/** Where the centre is drawn, from the edge. A weight far from it is held in view. */
export function centreOf(overhang: number): number {
  return mm(clamp(overhang, MIN_OVERHANG, MAX_OVERHANG)) - R;
}

/** To the nearest thousandth of an inch. */
function notched(overhang: number): number {
  return inches(Math.round((1000 * clamp(overhang, MIN_OVERHANG, MAX_OVERHANG)) / INCH) / 1000);
}

/** The furthest that it stands. A bed that gives brings both limits in, and the end's alone is known. */
function furthest({ hanger, max_overhang_m }: HangerResult, edge: Edge): number {
  const stands = (over: number): boolean =>
    balance({ ...hanger, ...(edge === "side" && { offset: undefined }), [edge]: over }).stands;
  let [inside, outside] = [0, edge === "side" ? WEIGHT_RADIUS : max_overhang_m];
  if (stands(outside) || !stands(inside)) return outside;
  while (outside - inside > 1e-7) {
    const middle = (inside + outside) / 2;
    if (stands(middle)) inside = middle;
    else outside = middle;
  }
  return inside;
}

interface HandleProps extends ViewProps {
  label: string;
  viewBox: string;
  /** What moving right, and moving up, each change. */
  moves: readonly [Edge, "side"?];
  children: ComponentChildren;
}

/** A drawing whose weight follows a drag or the arrow keys. */
export function Handle({
  result,
  onMove,
  label,
  viewBox,
  moves,
  children,
}: HandleProps): JSX.Element {
  const grip = useRef<{ x: number; y: number; from: Hanger } | undefined>(undefined);
  const { hanger } = result;
  const shift = (from: Hanger, by: number[]): void => {
    const changes = moves.flatMap((name, i) =>
      name && by[i] !== 0 ? [[name, notched(overhangAt(from, name) + by[i])] as const] : [],
    );
    onMove(Object.fromEntries(changes));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = inches(event.shiftKey ? 0.001 : 0.05);
    const up = moves[1] ? [0, step] : [step, 0];
    const steps: Partial<Record<string, number[]>> = {
      ArrowRight: [step, 0],
      ArrowLeft: [-step, 0],
      ArrowUp: up,
      ArrowDown: up.map((part) => -part),
    };
    const by = steps[event.key];
    if (by) shift(hanger, by);
    else if (event.key === "Home" || event.key === "End")
      onMove({ [moves[0]]: event.key === "End" ? furthest(result, moves[0]) : 0 });
    else return;
    event.preventDefault();
  };
  const value = overhangAt(hanger, moves[0]);
  const limit = moves[0] === "side" ? WEIGHT_RADIUS : result.max_overhang_m;
  return (
    <div
      class="hanger-view pinnable"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={mm(MIN_OVERHANG)}
      aria-valuemax={mm(MAX_OVERHANG)}
      aria-valuenow={centreOf(value) + R}
      aria-valuetext={`${showOverhang(value, limit, units.value)} ${value < 0 ? "short of" : "over"} the edge: it ${result.stands ? "stands" : "falls"}`}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = { x: event.clientX, y: event.clientY, from: hanger };
      }}
      onPointerMove={({ clientX, clientY, currentTarget }) => {
        if (!grip.current) return;
        const metresAPixel = Number(viewBox.split(" ")[2]) / currentTarget.clientWidth / 1000;
        const { x, y, from } = grip.current;
        shift(from, [(clientX - x) * metresAPixel, (y - clientY) * metresAPixel]);
      }}
      onLostPointerCapture={() => (grip.current = undefined)}
    >
      <svg viewBox={viewBox} aria-hidden="true">
        {children}
      </svg>
    </div>
  );
}
