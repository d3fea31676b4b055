// What a file says of its units outside its header: in a title, a comment or a spare column.

import { InputError, quoted } from "../../model/input-error.ts";
import { unitNamed, type Dimension } from "../../model/units.ts";
import { cellOf, isComment, type HeadedColumn } from "../sheet/columns.ts";
import type { Row } from "../sheet/dialect.ts";
import { looksNumeric } from "../sheet/numbers.ts";
import type { Sheet } from "../sheet/sheet.ts";

export interface Remark {
  /** As a message would put it: "the title", "line 9". */
  where: string;
  text: string;
}

export const TITLE = "the title";

export function remarkOf({ line, cells }: Row): Remark {
  return { where: `line ${String(line)}`, text: cells.join(" ").trim() };
}

/** Of the cells in one column that name a unit. */
const MAX_CELLS_QUOTED = 3;

/** What a column that is not read says: in its heading, as a column of units, or in a note. */
function spareRemarks(rows: readonly Row[], column: HeadedColumn): Remark[] {
  const { index, heading } = column;
  const where = `column ${String(index + 1)}`;
  const words = [...new Set(rows.map((row) => cellOf(row, column)))].filter(
    (cell) => cell !== "" && !looksNumeric(cell),
  );
  // "MM" or "m" among other labels is somebody's initials.
  const isUnits =
    /(?<!\p{L})units?(?!\p{L})/iu.test(heading) ||
    words.every(
      (cell) => cell === cell.toLowerCase() && cell.length > 1 && unitNamed(cell, "length"),
    );
  const texts = isUnits
    ? words.map((unit) => `${heading.replace(/[\s_.]*units?$/i, "")} units: ${unit}`.trim())
    : words.filter((cell) => /\s/.test(cell) && UNIT_WORDS.some((pattern) => pattern.test(cell)));
  return [heading, ...texts.slice(0, MAX_CELLS_QUOTED)].map((text) => ({ where, text }));
}

export function remarksOf(
  { title, header, headings, rows }: Sheet,
  unused: readonly HeadedColumn[],
): Remark[] {
  // A note beside the header heads an empty column.
  const beside = header.cells
    .map((cell, index) => ({ index, heading: cell.trim() }))
    .filter(
      (column) => !headings?.[column.index] && rows.every((row) => cellOf(row, column) === ""),
    );
  const spare = [...unused, ...beside].flatMap((column) => spareRemarks(rows, column));
  return [
    ...title.split(/[\r\n]+/).map((text) => ({ where: TITLE, text: text.trim() })),
    ...rows.filter(isComment).map(remarkOf),
    ...spare,
  ];
}

/** The unit that some remark gives to one of `names`: "heights in mm", "x,y:cm". */
export function statedUnit(
  names: readonly string[],
  remarks: readonly Remark[],
  onNote?: (note: string) => void,
  dimension: Dimension = "length",
): string | undefined {
  const statement = new RegExp(
    String.raw`(?<![\w-])(?:${names.join("|")})s?(?:(?:\s*[,&]\s*|,? and )\w+){0,4}(?: (?:are|is|all|measured|given|values|units))*(?: in |\s*[:=([]\s*)(?!in \p{L})(\p{L}+(?:/\p{L}+)?)`,
    "iu",
  );
  const stated = remarks.flatMap((remark) => {
    const unit = unitNamed(statement.exec(remark.text)?.[1] ?? "", dimension);
    return unit ? [{ ...remark, unit }] : [];
  });
  if (stated.length === 0) return undefined;
  const [{ where, text, unit }] = stated;
  const other = stated.find((each) => each.unit !== unit);
  if (other)
    throw new InputError(
      `${where} says ${quoted(text)}, but ${other.where} says ${quoted(other.text)}; expected one unit for ${names[0]}`,
    );
  onNote?.(
    `read ${names[0]} in ${unit === "in" ? "inches" : unit}, because ${where} says ${quoted(text)}`,
  );
  return unit;
}

const METRIC =
  /(?<!\p{L})(mm|cm|[uµμ]m|microns|micromet(re|er)s|(mill?[ií]|[cz]ent[ií])m[eè]t\p{L}+|m[eè]t(re|er|ro)s|metric|(?<=\b(in|units?:?) |[([])m)(?![\p{L}/])/iu;
const FINE = /(?<!\p{L})(thou(sandths)?|mils)(?![\p{L}/])/iu;
const FEET = /(?<=\b(in|units?:?) )(ft|feet)\b/i;
const UNIT_WORDS = [METRIC, FINE, FEET];

/** Remarks that name a unit other than the inch. One that only gives a size, as "a 3 mm chip", is passing. */
export function unitsMentioned(
  remarks: readonly Remark[],
): (Remark & { isFine: boolean; isPassing: boolean })[] {
  return remarks.flatMap((remark) =>
    UNIT_WORDS.flatMap((pattern) => {
      const match = pattern.exec(remark.text);
      if (!match) return [];
      const before = remark.text.slice(0, match.index);
      const isPassing = (remark.where === TITLE ? /\d$/ : /\d\s*$/).test(before);
      return [{ ...remark, isFine: pattern === FINE, isPassing }];
    }),
  );
}
