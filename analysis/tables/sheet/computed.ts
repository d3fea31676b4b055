// Columns that --columns works out from others: x=left+width/2, or x=$3+$5/2 by number.

import { tidy } from "../../maths/decimal.ts";
import { evaluateFormula, parseFormula, PURE, type Formula } from "../../model/formula/index.ts";
import { InputError, quoted, withOption } from "../../model/input-error.ts";
import { isPlainNumber } from "../../model/quantity.ts";
import type { Row } from "./dialect.ts";
import { splitHeading } from "./heading.ts";
import { isMissing, withDecimalPoint, type NumberStyle } from "./numbers.ts";

/** Plain data, so that workers can compute it too. */
export interface Computed {
  heading: string;
  formula: Formula;
  /** The columns that it reads. */
  operands: number[];
}

/** A column's number, or a name that is neither a function's nor part of a number such as 1e3. */
const OPERAND = /\$\d+|(?<![\p{L}\d_.])[\p{L}_][\p{L}\d_.]*(?![\p{L}\d_.]|\s*\()/gu;
const nameOf = (index: number): string => `column${String(index + 1)}`;

const operandsIn = (text: string): string[] => text.match(OPERAND) ?? [];

function indexOf(operand: string, cells: readonly string[]): number {
  if (operand.startsWith("$"))
    return Number(operand.slice(1)) <= cells.length ? Number(operand.slice(1)) - 1 : -1;
  const [words] = splitHeading(operand);
  return cells.findIndex((cell) => splitHeading(cell)[0] === words);
}

/** Puts a column's number in place of a heading that is no name, such as "Box left (px)". */
function withNumbers(text: string, cells: readonly string[]): string {
  const spellings = cells
    .flatMap((cell, index) =>
      [cell, cell.replace(/[([].*/, "")].map((each) => ({ heading: each.trim(), index })),
    )
    .filter(({ heading }) => /^\p{L}.*\s/u.test(heading))
    .sort((a, b) => b.heading.length - a.heading.length);
  return spellings.reduce(
    (formula, { heading, index }) =>
      formula.replace(
        new RegExp(heading.replace(/\W/g, "\\$&"), "gi"),
        () => `$${String(index + 1)}`,
      ),
    text,
  );
}

/** Undefined unless `text` is a formula of the columns that `cells` head, and is none of them. */
export function computedOf(text: string, cells: readonly string[]): Computed | undefined {
  const isHeading = cells.some((cell) => cell.trim().toLowerCase() === text.toLowerCase());
  if (isHeading || !/[-+*/^$]|\w\(/.test(text)) return undefined;
  const numbered = withNumbers(text, cells);
  const operands = operandsIn(numbered).map((operand) => indexOf(operand, cells));
  if (operands.length === 0 || operands.includes(-1)) return undefined;
  const scope = new Map(operands.map((index) => [nameOf(index), PURE]));
  const named = numbered.replace(OPERAND, (operand) => nameOf(indexOf(operand, cells)));
  const formula = withOption("columns", () => parseFormula(named, scope, { expected: PURE }));
  return { heading: text, formula, operands };
}

/** A cell that is no number passes through, so that a unit stays a unit and a fault a fault. */
function computedCell({ formula, operands, heading }: Computed, row: Row, style: NumberStyle) {
  const texts = operands.map((index) => row.cells.at(index)?.trim() ?? "");
  if (texts.some(isMissing)) return "";
  const parts = texts.map(
    (text) => /^(.*\d\.?)\s*(\D*)$/.exec(withDecimalPoint(text, style)) ?? [],
  );
  const word = texts.find((_, i) => !isPlainNumber(parts[i].at(1) ?? ""));
  if (word !== undefined && !/^[\d:]+:/.test(word)) return word;
  if (word !== undefined || parts.some(([, , unit]) => unit !== parts[0][2]))
    throw new InputError(
      `line ${String(row.line)}: ${quoted(heading)} needs plain numbers, or one unit, not ${texts.map(quoted).join(" and ")}`,
    );
  const values = new Map(operands.map((index, i) => [nameOf(index), Number(parts[i][1])]));
  const value = tidy(evaluateFormula(formula, values));
  if (!Number.isFinite(value)) return "#NUM!";
  // With three decimals, the mark could be taken for a thousands mark.
  const digits = String(value).replace(/\.\d{3}$/, "$&0");
  return (style.mark === "comma" ? digits.replace(".", ",") : digits) + parts[0][2];
}

export function withComputed(
  row: Row,
  { cells: headings, computed = [] }: { cells: string[]; computed?: Computed[] },
  style: NumberStyle,
): Row {
  if (computed.length === 0) return row;
  const own = headings.slice(0, -computed.length);
  const isHeader = own.every((heading, i) => heading === row.cells[i]);
  const added = computed.map((each) => (isHeader ? each.heading : computedCell(each, row, style)));
  const cells = [...own.map((_, i) => row.cells.at(i) ?? ""), ...added];
  return { line: row.line, cells: [...cells, ...row.cells.slice(own.length)] };
}
