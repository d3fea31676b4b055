// The guided lesson. Each step asks for a prediction, shows the answer, then sets a sum.

import { contactShare } from "../../../analysis/features/hanger/text.ts";
import type { FigureName } from "../../../analysis/features/figure/index.ts";
import { FACTS, WEIGHT_RADIUS as R } from "../../../analysis/model/equipment/facts.ts";
import { CROWNS, WAXES } from "../../../analysis/model/equipment/presets.ts";
import type { Hanger } from "../../../analysis/model/hanger.ts";
import {
  showLength,
  showNumber,
  showPercent,
  showQuantity,
} from "../../../analysis/model/quantity.ts";
import { setUp } from "../../../analysis/model/shot/setup.ts";
import { type Dimension, GRAVITY, inches, type UnitSystem } from "../../../analysis/model/units.ts";
import { hangerWindow } from "../../../analysis/theory/hanger-window.ts";
import { hanger, heelOverhang } from "../../../analysis/theory/hanger.ts";

export interface Sum {
  question: string;
  /** In SI. */
  answer: number;
  dimension: Dimension | "moment";
  /** Of a bare answer, where it is not the dimension's usual one. */
  unit?: string;
  working: string;
}

export interface Step {
  /** In its link. */
  name: string;
  title: string;
  question: string;
  choices: string[];
  right: number;
  why: string;
  /** The weight while the class predicts, and once the answer is shown. */
  before: Hanger;
  after: Hanger;
  figure?: FigureName;
  sum: Sum;
}

const baseRadius = FACTS.baseRadius.value;
const stiffness = FACTS.bedStiffness.value;
const mass = FACTS.weightMass.value;

export function lessonSteps(units: UnitSystem): Step[] {
  const show = (length: number, digits = 3): string => showLength(length, units, digits);
  const tapered = (overhang: number, more?: Partial<Hanger>): Hanger => ({
    overhang,
    baseRadius,
    ...more,
  });
  const [small, large] = units === "metric" ? [0.001, 0.02] : [inches(0.04), inches(0.75)];
  const early = R - hanger(tapered(0, { stiffness })).max_overhang_m;
  const windowOn = (mu: number) => hangerWindow(setUp({ mu }).values);
  const widthOn = (mu: number): string =>
    `${showNumber(1000 * (windowOn(mu).fastest - windowOn(mu).slowest), 2)} mm/s`;
  const medium = windowOn(WAXES.medium);
  const { length, start } = setUp({}).values;
  const slide = length - start - R;
  const share = (given: Hanger): string => showPercent(hanger(given).fraction_over_edge);
  const dished: Hanger = { overhang: 0, stiffness, crown: CROWNS.standard };
  const [onDish, onFlat] = [hanger(dished), hanger({ overhang: 0, stiffness })];
  const halfWidth = FACTS.plankWidth.value / 2;
  const rise = CROWNS.standard * (R / halfWidth) ** 2;
  const sink = (mass * GRAVITY) / (Math.PI * R ** 2 * stiffness);
  const micrometres = (length: number, digits = 2): string =>
    `${showNumber(1e6 * length, digits)} µm`;
  return [
    {
      name: "score",
      title: "What counts as a hanger",
      question: "A hanger scores 4. How much of the weight must be over the end?",
      choices: ["Any part of it", "A quarter of its width", "Half of its width"],
      right: 0,
      why: `A judge rubs a flat edge along the end of the plank. If it touches the weight, that is a hanger. A weight that is only ${show(small)} over scores in full.`,
      before: tapered(-small),
      after: tapered(small),
      sum: {
        question: `A weight is ${show(2 * R, 6)} across. Its centre stops ${show(large)} short of the end. How far does it overhang?`,
        answer: R - large,
        dimension: "length",
        working: `The radius, ${show(R, 6)}, less ${show(large)}.`,
      },
    },
    {
      name: "limit",
      title: "The limit",
      question:
        "A weight is swapped for one of the same size and twice the mass. How far can the heavier one overhang, compared with the lighter?",
      choices: ["Less far", "Just as far", "Further"],
      right: 1,
      why: `It stands until its centre of mass passes the edge, at an overhang of one radius: ${show(R, 6)}. More mass makes the moment about the edge larger, but cannot change its sign.`,
      before: tapered(large),
      after: tapered(R, { mass: 2 * mass }),
      sum: {
        question: `A ${showQuantity(mass, "mass")} weight of radius ${show(R, 6)} overhangs by ${show(large)}. What moment about the edge holds it on? Take g as 9.81 m/s²${units === "metric" ? "" : ", and an inch as 25.4 mm"}.`,
        answer: hanger(tapered(large)).moment_n_m,
        dimension: "moment",
        unit: "N·mm",
        working: `${showNumber(mass * GRAVITY, 3)} N, on an arm of ${showLength(R - large, "metric", 3)}.`,
      },
    },
    {
      name: "half",
      title: "Half over air",
      question: `A quarter of the width over the end puts ${share(tapered(R / 2))} of the weight's outline over air. What does half of the width put there?`,
      choices: ["About 40%", "Exactly 50%", "About 60%"],
      right: 1,
      why: "The edge then cuts the weight through its centre, into mirror images. Half of its outline, and half of its mass, is over air, and each half balances the other.",
      before: tapered(R / 2),
      after: tapered(R),
      sum: {
        question: `What mass is over air when a ${showQuantity(mass, "mass")} weight is at its limit over the end?`,
        answer: mass * hanger(tapered(R)).fraction_over_edge,
        dimension: "mass",
        working: "Half of it.",
      },
    },
    {
      name: "reaction",
      title: "Where the plank pushes",
      question: `A weight stands on a flat base of radius ${show(baseRadius)}, and creeps out over the end. Where does the plank's whole reaction act?`,
      choices: ["In the middle of the supported area", "At the edge", "Under the centre of mass"],
      right: 2,
      why: `Two forces balance only if they share a line. To keep the reaction there, the pressure crowds toward the edge. With a base of radius ${show(baseRadius)}, once the overhang passes ${show(heelOverhang({ baseRadius }))}, the heel would have to be pulled down, which a plank cannot do, so it lifts.`,
      before: tapered(inches(0.2)),
      after: tapered(inches(0.95)),
      figure: "hanger-pressure",
      sum: {
        question: `Near the limit the pressure is a triangle, and a triangle's resultant is a third of the way from its tall side. The centre is ${show(small)} from the edge. How long is the contact?`,
        answer: 3 * small,
        dimension: "length",
        working: `Three times ${show(small)}.`,
      },
    },
    {
      name: "corner",
      title: "The side and the corner",
      question: "At a corner, can a weight stand with more than half of it over air?",
      choices: ["No, never", "Yes, up to two thirds", "Yes, up to three quarters"],
      right: 2,
      why: `Only the centre of mass has to be over the plank, and each edge is a limit of its own. At ${show(inches(1.1))} over both edges, a weight stands with ${share(tapered(inches(1.1), { side: inches(1.1) }))} over air. It is a hanger because of the end: overhanging a side scores nothing extra.`,
      before: tapered(inches(-0.2), { side: large }),
      after: tapered(inches(1.1), { side: inches(1.1) }),
      sum: {
        question: "The centre is exactly over the corner. What share of the weight is over plank?",
        answer: 1 - hanger(tapered(R, { side: R })).fraction_over_edge,
        dimension: "ratio",
        unit: "%",
        working: "One quadrant of four.",
      },
    },
    {
      name: "bed",
      title: "A real plank gives",
      question:
        "Wood is springy, and sinks where the pressure is high. Compared with its limit on a rigid plank, when does a weight fall?",
      choices: ["A little before the limit", "Exactly at the limit", "A little after the limit"],
      right: 0,
      why: `The toe sinks, so the weight leans, which carries its centre of mass outward and sinks the toe further. On a bed of ${showQuantity(stiffness, "stiffness")} (our estimate), with a base of radius ${show(baseRadius)}, it falls ${show(early, 2)} early. Scoring uses the rigid limit.`,
      before: tapered(inches(1.15)),
      after: tapered(inches(1.15), { stiffness }),
      figure: "hanger-limit",
      sum: {
        question: `A springy plank moves the limit by a distance that goes as the cube root of 1 ÷ stiffness. On one plank that is ${show(early)}. What is it on a plank 8 times as stiff?`,
        answer: R - hanger(tapered(0, { stiffness: 8 * stiffness })).max_overhang_m,
        dimension: "length",
        working: "The cube root of 8 is 2, so half as much.",
      },
    },
    {
      name: "crown",
      title: "A real plank is dished",
      question: `A plank ${show(2 * halfWidth)} wide is dished: its sides are ${show(CROWNS.standard)} above its centre line. Against a flat plank, what does that do to a flat-bottomed weight on that line? Its base is as wide as itself.`,
      choices: [
        "Almost nothing",
        "Far more pressure, much the same limit",
        "Far more pressure, a much earlier fall",
      ],
      right: 1,
      why: `On a flat plank the weight sinks only ${micrometres(sink, 1)}, and the dish rises ${showNumber(rise / sink, 2)} times that under it. So the base bridges the dish, on two patches at its rim: ${showPercent(contactShare(onDish))} of its area, at up to ${showNumber(onDish.peak_pressure_ratio ?? NaN, 2)} times the flat plank's pressure. But the limit is a matter of moments about the end, and the patches lie on either side of the centre of mass, not before or behind it. Near the limit the toe sinks deeper than the dish and they join, so the weight falls only ${micrometres(onFlat.max_overhang_m - onDish.max_overhang_m, 1)} sooner.`,
      before: { overhang: 0, stiffness },
      after: dished,
      figure: "hanger-pressure",
      sum: {
        question: `The dish is a parabola: ${show(halfWidth)} from the centre line it has risen ${micrometres(CROWNS.standard, 3)}. How far has it risen under the weight's rim, ${show(R, 6)} from that line?`,
        answer: rise,
        dimension: "length",
        unit: "µm",
        working: `The rise goes as the distance squared: ${micrometres(CROWNS.standard, 3)} × (${show(R, 6)} ÷ ${show(halfWidth)})².`,
      },
    },
    {
      name: "window",
      title: "Why hangers are rare",
      question: "To hang a weight from the far end, how exact must the release speed be?",
      choices: ["Within about 5%", "Within about 1%", "Within about a quarter of 1%"],
      right: 2,
      why: `The weight must stop within one radius after a slide of ${show(slide)}, and distance goes as speed squared. That leaves ${showPercent(medium.share)} on any wax: ${widthOn(WAXES.fast)} on fast (slick) wax, where the release is slow, and ${widthOn(WAXES.slow)} on slow wax.`,
      before: tapered(0),
      after: tapered(R),
      figure: "hanger-window",
      sum: {
        question: `On medium wax, a release at ${showQuantity(medium.slowest, "speed", units, 3)} slides ${show(slide, 4)}, which brings the rim to the end. Distance goes as speed squared. How much more speed carries the weight one radius, ${show(R, 6)}, further?`,
        answer: medium.fastest - medium.slowest,
        dimension: "speed",
        unit: "mm/s",
        working: `The slide grows by ${showPercent(R / slide)}, so the speed grows by half of that: ${showPercent(medium.share)} of ${showNumber(1000 * medium.slowest, 3)} mm/s.`,
      },
    },
  ];
}
