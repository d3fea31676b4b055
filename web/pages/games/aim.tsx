// Setting the line, the speed and the spin: by slider, by key, and by pointing.

import type { JSX } from "preact";
import type { Board, Release, Side } from "../../../analysis/features/games/rules/rule-set.ts";
import { clamp } from "../../../analysis/maths/elementary.ts";
import type { Parameter } from "../../../analysis/model/parameter.ts";
import { PARAMETERS } from "../../../analysis/model/shot/records/parameters.ts";
import { distanceWhenShort } from "../../../analysis/model/shot/release.ts";
import type { Place } from "../../../analysis/model/shot/weights.ts";
import { degrees, inches } from "../../../analysis/model/units.ts";
import { Group } from "../../controls/choices.tsx";
import { Slider } from "../../controls/fields.tsx";

export type Aim = Record<"offset" | "angle" | "short" | "spin", number>;
export type Limits = Record<keyof Aim, Parameter>;

export function limitsFor(board: Board, side: Side): Limits {
  const [low, high] = board.rules.lane(side, board);
  const { widestAngle, overrun } = board.rules.aiming(side, board);
  const within = (name: keyof Aim, from: number, to: number, step: number): Parameter => ({
    ...PARAMETERS[name],
    range: [from, to],
    slider: [from, to, step],
  });
  const tenths = (length: number): number => inches(Math.trunc(length / inches(0.1)) / 10);
  return {
    offset: { ...within("offset", tenths(low), tenths(high), inches(0.1)), range: [low, high] },
    angle: within("angle", -widestAngle, widestAngle, degrees(0.01)),
    short: {
      ...within("short", -overrun, tenths(0.45 * board.length), inches(0.1)),
      range: [inches(-1000), board.length / 2],
      help: `how far short of the far end it would stop on a flat ${board.equipment.noun}; negative goes past`,
    },
    spin: within("spin", ...PARAMETERS.spin.slider),
  };
}

export function held(aim: Aim, limits: Limits): Aim {
  const hold = (name: keyof Aim): number => clamp(aim[name], ...limits[name].range);
  return { offset: hold("offset"), angle: hold("angle"), short: hold("short"), spin: hold("spin") };
}

export function releaseOf({ offset, angle, short, spin }: Aim, board: Board): Release {
  const distance = distanceWhenShort(short, board.length, board.start, board.equipment.radius);
  return { offset, angle, spin, speed: board.speedFor(distance, offset) };
}

/** Straight at a place, as on a flat board. Allowing for the plank is the player's art. */
export function pointedAt(aim: Aim, { x, y }: Place, board: Board): Aim {
  const { start } = board;
  const short = distanceWhenShort(
    Math.hypot(x - start, y - aim.offset),
    board.length,
    start,
    board.equipment.radius,
  );
  const angle = Math.atan2(y - aim.offset, x - start) / degrees(0.01);
  return {
    ...aim,
    angle: degrees(Math.round(angle) / 100),
    short: inches(Math.round(short / inches(0.1)) / 10),
  };
}

/** Moved some way to the shooter's right. */
export function draggedBy(aim: Aim, distance: number): Aim {
  return { ...aim, offset: inches(Math.round((aim.offset - distance) / inches(0.01)) / 100) };
}

/** Each key's setting, and its change. Shift makes it five times as large. */
const KEYS: Partial<Record<string, [keyof Aim, number]>> = {
  arrowleft: ["angle", degrees(0.05)],
  arrowright: ["angle", degrees(-0.05)],
  a: ["offset", inches(0.5)],
  d: ["offset", inches(-0.5)],
  arrowup: ["short", inches(-1)],
  arrowdown: ["short", inches(1)],
  q: ["spin", Math.PI],
  e: ["spin", -Math.PI],
};

export function afterKey(aim: Aim, { key, shiftKey }: KeyboardEvent): Aim | undefined {
  const [name, change] = KEYS[key.toLowerCase()] ?? [];
  return name && change
    ? { ...aim, [name]: Number((aim[name] + (shiftKey ? 5 : 1) * change).toFixed(12)) }
    : undefined;
}

export function AimControls({
  aim,
  limits,
  onAim,
}: {
  aim: Aim;
  limits: Limits;
  onAim: (aim: Aim) => void;
}): JSX.Element {
  return (
    <Group title="Your shot">
      <div class="aim stack">
        {(["offset", "angle", "short", "spin"] as const).map((name) => (
          <Slider
            key={name}
            parameter={limits[name]}
            value={aim[name]}
            onChange={(value) => onAim({ ...aim, [name]: value })}
          />
        ))}
      </div>
      <p class="hint">
        Speed is set by how far short it would stop on a flat board: go below zero for a knock-off.
        Spin turns it, but does not steer it.
      </p>
    </Group>
  );
}
