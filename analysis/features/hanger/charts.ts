// The hanger's figures: the pressure under it, its limit on a bed that gives, and its window of speed.

import { FACTS, WEIGHT_RADIUS } from "../../model/equipment/facts.ts";
import { WAXES } from "../../model/equipment/presets.ts";
import { InputError } from "../../model/input-error.ts";
import { showLength, showNumber, showPercent, showQuantity } from "../../model/quantity.ts";
import { axisValues } from "../../model/shot/axis.ts";
import { setUp } from "../../model/shot/setup.ts";
import { GRAVITY } from "../../model/units.ts";
import type { RowMark } from "../../plot/marks/graphic.ts";
import type { ShotDescription } from "../../study/shot.ts";
import { hangerWindow } from "../../theory/hanger-window.ts";
import {
  CENTRE_OF_MASS_HEIGHT,
  hanger,
  type HangerResult,
  heelOverhang,
} from "../../theory/hanger.ts";
import { type Chart, datasetOf } from "../../plot/chart.ts";
import { BED_METHODS, PEAK_TITLE, weightText } from "./text.ts";
import { capitalised, lengthColumn, parameterColumn } from "../../plot/captions/text.ts";

export function marker(name: string, x: number, y: number, symbol = "circle"): RowMark {
  return { mark: "points", name, x: [x], y: [y], symbol, colour: "red", size: 5 };
}

export const PRESSURE_AXES = {
  x: { field: "overhang_m", range: [-0.02 * WEIGHT_RADIUS, 1.02 * WEIGHT_RADIUS] },
  y: { field: "peak_pressure_ratio", label: PEAK_TITLE, log: true },
  shape: "low",
} as const;

const CURVE_POINTS = 100;

export function pressureChart(result: HangerResult): Chart {
  // The limit of a stiffer and stiffer bed: its stiffness cancels out of the pressure.
  const given = { ...result.hanger, stiffness: undefined };
  const at = (overhang: number): HangerResult => hanger({ ...given, overhang });
  const heel = heelOverhang(given);
  const curve = Array.from({ length: CURVE_POINTS }, (_, i) =>
    at((WEIGHT_RADIUS * i) / CURVE_POINTS),
  );
  const peakAt = (overhang: number): number => at(overhang).peak_pressure_ratio ?? NaN;
  const markAt = (name: string, overhang: number, symbol?: string) =>
    overhang >= 0 && peakAt(overhang) > 0 && marker(name, overhang, peakAt(overhang), symbol);
  return {
    title: "The pressure crowds to the edge",
    finding: (units) =>
      Number.isNaN(peakAt(0))
        ? "The weight is too far over the side to press on the plank at any overhang."
        : `The heel lifts at an overhang of ${showLength(heel, units, 3)}. At nine tenths of the limit the peak pressure is ${showNumber(peakAt(0.9 * WEIGHT_RADIUS), 3)} times mg/πR², and it grows without bound.`,
    caption: (units) =>
      `Peak pressure against overhang, on a stiff elastic bed that cannot pull, as a multiple of the weight spread over its whole outline (mg/πR²). ${weightText(given, units)}`,
    methods: BED_METHODS,
    dataset: datasetOf(
      [
        lengthColumn("overhang_m", "Overhang"),
        { field: "fraction_over_edge", label: "Share over air" },
        { field: "peak_pressure_ratio", label: "Peak pressure ratio" },
      ],
      curve.map((row) => [row.hanger.overhang, row.fraction_over_edge, row.peak_pressure_ratio]),
    ),
    marks: () => ({
      ...PRESSURE_AXES,
      marks: [
        { mark: "line", name: "Peak pressure" },
        markAt("Heel lifts", heel, "diamond-open"),
        markAt("This weight", given.overhang),
      ],
    }),
  };
}

const STIFFNESSES = axisValues({ name: "mu", from: 1e8, to: 1e13, count: 21, log: true });

export function limitChart(result: HangerResult): Chart {
  const { mass = FACTS.weightMass.value, baseRadius = WEIGHT_RADIUS } = result.hanger;
  const { stiffness: own = FACTS.bedStiffness.value } = result.hanger;
  const earlyBy = (stiffness: number): number => {
    try {
      return WEIGHT_RADIUS - hanger({ ...result.hanger, stiffness }).max_overhang_m;
    } catch (error) {
      // The softest beds cannot hold a heavy weight on a small base at all.
      if (error instanceof InputError) return NaN;
      throw error;
    }
  };
  const estimate = (stiffness: number): number =>
    Math.cbrt((6 * CENTRE_OF_MASS_HEIGHT * mass * GRAVITY) / (stiffness * baseRadius)) / 2;
  const early = STIFFNESSES.map(earlyBy);
  return {
    title: "A real bed gives way early",
    finding: (units) =>
      `On a bed of ${showQuantity(own, "stiffness")} the weight falls ${showLength(earlyBy(own), units, 2)} before its centre reaches the edge.`,
    caption: (units) =>
      `How far short of the rigid limit a weight of ${showQuantity(mass, "mass")} tips, against the stiffness κ of the bed (reconstructed, not measured). The estimate is half the cube root of 6Hmg/κr, for one edge of a flat plank, with r the base's radius. ${weightText(result.hanger, units)}`,
    methods: BED_METHODS,
    dataset: datasetOf(
      [
        { field: "stiffness_n_m3", label: "Stiffness", dimension: "stiffness" },
        lengthColumn("early_m", "Falls early by"),
        lengthColumn("estimate_m", "Estimate"),
      ],
      STIFFNESSES.map((stiffness, i) => [stiffness, early[i], estimate(stiffness)]),
    ),
    marks: () => ({
      x: { field: "stiffness_n_m3", label: "Bed stiffness", log: true },
      y: { field: "early_m", log: true },
      shape: "low",
      marks: [
        { mark: "line", name: "Exact" },
        { mark: "line", name: "Estimate", y: "estimate_m", method: "closedForm" },
        marker("This bed", own, earlyBy(own)),
      ],
    }),
  };
}

const FRICTIONS = axisValues({ name: "mu", from: 0.02, to: 0.15, count: 131 });

export function windowChart({ shot }: Pick<ShotDescription, "shot">): Chart {
  const { values } = setUp(shot);
  const on = (mu: number) => hangerWindow({ ...values, mu });
  const widthOn = (mu: number): number => 1000 * (on(mu).fastest - on(mu).slowest);
  return {
    title: "The window of release speed",
    finding: () =>
      `A hanger needs the release speed right to ${showPercent(on(WAXES.medium).share)}: a window of ${showNumber(widthOn(WAXES.fast), 2)} mm/s on fast (slick) wax, and ${showNumber(widthOn(WAXES.slow), 2)} mm/s on slow.`,
    caption: (units) =>
      `The range of release speeds that leave a straight shot hanging, against friction, on a flat plank ${showLength(values.length, units)} long with the release ${showLength(values.start, units)} along it${values.muSlope === 0 ? "" : `, and a friction slope of ${showQuantity(values.muSlope, "perSpeed")}`}. The stopping place is held fixed, so on slick wax the release is slower.`,
    methods: [
      "A weight hangs if its centre stops within one radius of the end.",
      `The release speeds that stop it at those two limits come from the exact solution of dv/dt = −g${values.muSlope === 0 ? "μ" : "(μ + kv)"} on a flat plank.`,
    ],
    dataset: datasetOf(
      [
        parameterColumn("mu"),
        { field: "slowest_m_s", label: "Slowest", dimension: "speed" },
        { field: "fastest_m_s", label: "Fastest", dimension: "speed" },
        { field: "window_m_s", label: "Window", dimension: "speed" },
      ],
      FRICTIONS.map((mu) => [mu, on(mu).slowest, on(mu).fastest, widthOn(mu) / 1000]),
    ),
    marks: () => ({
      x: { field: "mu" },
      y: { field: "window_m_s", unit: { symbol: "mm/s", size: 0.001 }, zero: "reach" },
      shape: "low",
      marks: [
        { mark: "line", name: "Window" },
        ...Object.entries(WAXES).map(([name, mu], i) =>
          marker(
            `${capitalised(name)} wax`,
            mu,
            widthOn(mu) / 1000,
            ["circle", "diamond-open", "square"][i],
          ),
        ),
      ],
    }),
  };
}
