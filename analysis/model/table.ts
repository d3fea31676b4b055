// The part of a shot that describes what it is played on.

import { omitting } from "../maths/lists.ts";
import { uncertainInputs } from "./shot/uncertain-inputs.ts";
import { parametersOf } from "./shot/records/parameters.ts";
import { isNamedIn } from "./shot/plank-formulas.ts";
import { setUp } from "./shot/setup.ts";
import { type Shot, SURVEYED } from "./shot/shot.ts";

export const TABLE_PARAMETERS = parametersOf("size", "shape", "wax");

/** Spread it into a shot to play on it. */
export type Table = Pick<
  Shot,
  | (typeof TABLE_PARAMETERS)[number]
  | "table"
  | "survey"
  | "waxMap"
  | "surface"
  | "friction"
  | "let"
  | "uncertainty"
>;

/** Spelt out in full, so that it does not depend on any default. */
export function tableOfShot(shot: Shot): Table {
  const setup = setUp(shot);
  const { values, used, uncertainty } = setup;
  const { survey, waxMap, surface, friction } = shot;
  const constants = Object.entries(shot.let ?? {}).filter(([name]) => isNamedIn(shot, name));
  const numbers = TABLE_PARAMETERS.filter((name) => used.includes(name));
  return {
    ...(shot.table === "court" && { table: shot.table }),
    ...Object.fromEntries(numbers.map((name) => [name, values[name]])),
    ...(survey && { survey }),
    ...(waxMap && { waxMap }),
    ...(surface && { surface }),
    ...(friction && { friction }),
    ...(constants.length > 0 && { let: Object.fromEntries(constants) }),
    ...(uncertainInputs(setup).some(({ isFitted }) => isFitted) && { uncertainty }),
  };
}

/** The shot on a table. Whatever the shot says of the plank or the wax replaces the table's own. */
export function onTable(table: Table, shot: Shot): Shot {
  const replaced: string[] = [
    ...(shot.survey ? [...SURVEYED, "surface"] : []),
    ...(shot.surface === undefined ? [] : ["survey"]),
    ...(shot.waxMap ? ["friction"] : []),
    ...(shot.friction === undefined ? [] : ["waxMap"]),
    ...((shot.mu ?? shot.wax ?? shot.waxMap) === undefined ? [] : ["mu", "waxMap"]),
  ];

  const constants = table.let && { let: { ...table.let, ...shot.let } };
  return { ...omitting(table, replaced), ...shot, ...constants };
}
