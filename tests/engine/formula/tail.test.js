import { expect, test } from "vitest";
import { GRAVITY, inches, simulate } from "../../../analysis/index.ts";
import { inclineSlide } from "../../../analysis/theory/incline.ts";

const START = inches(6);

test.each([0, 1, 2, 3])(
  "a slide of a millimetre, %s rad from downhill, ends as the exact law says",
  (turn) => {
    const [slope, mu, speed] = [0.02, 0.07, 0.03];
    const surface = `${-slope * Math.cos(turn)}*x + ${slope * Math.sin(turn)}*y`;
    const { x_m, y_m, time_s } = simulate({ surface, mu, speed, start: START });
    const { time, downhill, across } = inclineSlide(slope, mu, speed, turn);
    expect(x_m - START).toBeCloseTo(downhill * Math.cos(turn) + across * Math.sin(turn), 11);
    expect(y_m).toBeCloseTo(across * Math.cos(turn) - downhill * Math.sin(turn), 11);
    expect(time_s).toBeCloseTo(time, 10);
  },
);

test.each([0.0002, 0.0006, 0.001, 0.0014])(
  "a strip that begins %s m before the stop is not passed over",
  (before) => {
    const [mu, rough, wide, run] = [0.07, 0.14, 0.00005, 1];
    const from = START + run - before;
    const friction = `x > ${from}m && x < ${from + wide}m ? ${rough} : mu`;
    const { x_m } = simulate({ friction, mu, crown: 0, speed: Math.sqrt(2 * mu * GRAVITY * run) });
    expect(x_m).toBeCloseTo(START + run - (wide * (rough - mu)) / mu, 8);
  },
);
