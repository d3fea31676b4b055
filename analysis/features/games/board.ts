// Sets out a game's board from its terms.

import { openPlay, type Play } from "../../engine/contacts/play.ts";
import { strengthOf } from "../../engine/engine.ts";
import { FACTS } from "../../model/equipment/facts.ts";
import { frozen, type Grid } from "../../model/grid.ts";
import { setUp } from "../../model/shot/setup.ts";
import { tableOfShot, type Table } from "../../model/table.ts";
import { SIDES, type Board, type End } from "./rules/rule-set.ts";
import { RULES } from "./rules/rules.ts";
import type { Terms } from "./terms.ts";

/** The turned table's tilt and grade have changed sign, so the formula changes them back. */
function turnedFormula(text: string): string {
  return text.replace(/\b(?:x|y|tilt|grade)\b/g, (name) =>
    name === "x" ? "(length-x)" : `(-${name})`,
  );
}

/** The same table from its other end. */
export function turnedRound(table: Table): Table {
  const {
    length = NaN,
    tilt,
    grade,
    survey,
    waxMap,
    surface,
    friction,
    ...same
  } = tableOfShot(table);
  const turned = <G extends Grid>(grid: G): G =>
    frozen({
      ...grid,
      x: grid.x.map((x) => length - x).reverse(),
      y: grid.y.map((y) => 0 - y).reverse(),
      values: grid.values.toReversed(),
    });
  return {
    ...same,
    length,
    ...(survey ? { survey: turned(survey) } : { tilt: 0 - (tilt ?? 0), grade: 0 - (grade ?? 0) }),
    ...(waxMap && { waxMap: turned(waxMap) }),
    ...(surface && { surface: turnedFormula(surface) }),
    ...(friction && { friction: turnedFormula(friction) }),
  };
}

function openBoard(terms: Terms, end: End): Board {
  const rules = RULES[terms.rules];
  const table = end === 0 ? terms.table : turnedRound(terms.table);
  const setup = setUp(table);
  const { start, length, width } = setup.values;
  // Scoring a position needs no engine.
  let play: Play | undefined;
  const speedFor = (distance: number, offset: number): number =>
    strengthOf(setup, { distance: Math.max(0, distance), offset }).speed;
  return {
    ...{ rules, end, table, setup, length, width, start, speedFor },
    equipment: setup.equipment,
    foulLine: terms.foulLine ?? "short",
    stronger: SIDES.find((side) => rules.colours[side] === terms.handicap),
    play: (release, resting) => (play ??= openPlay(setup))(release, resting),
    blastSpeed: (offset) => FACTS.blast.value * speedFor(length - start, offset),
  };
}

const boards = new WeakMap<Terms, Partial<Record<End, Board>>>();

/** Playing on a survey solves its spline, so each board is opened once for a game. */
export function boardOf(terms: Terms, end: End): Board {
  const open = boards.get(terms) ?? {};
  boards.set(terms, open);
  return (open[end] ??= openBoard(terms, end));
}
