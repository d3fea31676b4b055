// A reading of a survey or a wax map, and the columns that give one.

import type { Amount } from "../../../model/quantity.ts";
import type { HeadedColumn } from "../../sheet/columns.ts";
import type { ColumnKind, ColumnKinds } from "../../sheet/heading.ts";
import type { Remark } from "../remarks.ts";

export const POSITION_COLUMNS = {
  x: {
    names: ["x", "station", "along"],
    aliases: ["x position", "position x", "pos x", "x pos"],
    dimension: "length",
  },
  y: {
    names: ["y", "across"],
    aliases: ["y position", "position y", "pos y", "y pos"],
    dimension: "length",
  },
} as const satisfies ColumnKinds<string>;
export const LEVEL: ColumnKind = {
  names: ["level", "spirit level"],
  aliases: ["cross slope"],
  dimension: "slope",
};

export interface Reading {
  line: number;
  /** That of its value. */
  column: HeadedColumn;
  x: Amount;
  /** Undefined if they are given only along the plank. */
  y: Amount | undefined;
  value: Amount;
  /** A spirit level's cross slope at this station. */
  level: Amount | undefined;
}

export interface Readings<Quantity extends string> {
  /** What the header says that they are. A matrix may not say. */
  quantity: Quantity | undefined;
  /** A unit that stands alone in a matrix's corner, and so may be that of x and y too. */
  cornerUnit?: string;
  title: string;
  remarks: Remark[];
  readings: Reading[];
}

/** The quantities that some words mention. */
export function quantitiesNamed<Quantity extends string>(
  words: string,
  quantities: ColumnKinds<Quantity>,
): Quantity[] {
  return (Object.keys(quantities) as Quantity[]).filter((key) =>
    new RegExp(`\\b${quantities[key].names[0]}s?\\b`, "i").test(words),
  );
}
