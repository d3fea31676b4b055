// Rows as a table for a paper, in LaTeX (booktabs) or Markdown: units in the header, and no idle digits.

import { groupDigits } from "../../maths/decimal.ts";
import { clamp } from "../../maths/elementary.ts";
import { InputError } from "../../model/input-error.ts";
import { showCount, shownUnit } from "../../model/quantity.ts";
import type { UnitSystem } from "../../model/units.ts";
import { chosen } from "../../tables/rows/fields.ts";
import { withUnit } from "../captions/text.ts";
import { type DataColumn, type Dataset, describedColumn } from "../chart.ts";

export const PAPER_FORMATS = ["tex", "md"] as const;
export type PaperFormat = (typeof PAPER_FORMATS)[number];
export const isPaperFormat = (format: unknown): format is PaperFormat =>
  PAPER_FORMATS.some((each) => each === format);

const MAX_PAPER_ROWS = 2000;
const DIGITS = 4;

export function checkPaperRows(count: number): void {
  if (count > MAX_PAPER_ROWS)
    throw new InputError(
      `a table for a paper holds at most ${showCount(MAX_PAPER_ROWS, "row")}, not ${groupDigits(count)}; write CSV instead`,
      "out",
    );
}

const exponentOf = (value: number): number => Number(value.toExponential().split("e")[1]);

function toPlaces(value: number, places: number): string {
  const size = Math.abs(value);
  if (size >= 1e7 || (places > 9 && size > 0))
    return value.toExponential(clamp(places + exponentOf(value), 0, 15)).replace("e+", "e");
  const rounded = places < 0 ? Math.round(value / 10 ** -places) * 10 ** -places : value;
  return rounded.toFixed(clamp(places, 0, 9)).replace(/^-(?=[0.]*$)/, "");
}

/** The decimal places that give two digits of an uncertainty. */
const placesFor = (uncertainty: number): number =>
  1 - exponentOf(Number(uncertainty.toPrecision(2)));

/** One number of places for a column: four digits of its largest, or more if rows would then read alike. */
function columnPlaces(values: readonly number[]): number {
  const sizes = values.map(Math.abs).filter((size) => size > 0 && size < Infinity);
  if (sizes.length === 0) return 0;
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  const spread =
    Math.max(...values.filter(Number.isFinite)) - Math.min(...values.filter(Number.isFinite));
  const digitsOf = (size: number, digits: number): number => digits - 1 - exponentOf(size);
  const usual = digitsOf(most, DIGITS);
  const wanted = Math.max(
    usual,
    least > 1e-6 * most ? digitsOf(least, 2) : 0,
    spread > 1e-6 * most ? digitsOf(spread, 2) : 0,
  );
  let places = Math.max(0, wanted);
  const isExactAt = (fewer: number): boolean =>
    sizes.every(
      (size) => Math.abs(Number(size.toFixed(Math.min(fewer, 100))) - size) <= 1e-12 * most,
    );
  while (places > 0 && isExactAt(places - 1)) places--;
  return places;
}

/** A number, which is set as one, or text. */
type Entry = { number: string } | string;

const stemOf = (field: string): string => field.replace(/_(low|high)(?=_|$)/, "");

/** A value with columns NAME_low and NAME_high beside it has the digits that its interval allows. */
function entriesOf(dataset: Dataset, units: UnitSystem): Entry[][] {
  const rows = Array.from({ length: dataset.count }, (_, row) => dataset.row(row));
  const shown = dataset.columns.map(({ dimension = "ratio" }, i) =>
    rows.map((row) =>
      typeof row[i] === "number" ? row[i] / shownUnit(dimension, units).size : NaN,
    ),
  );
  const columns = dataset.columns.map(({ field }, i) => {
    const ends = shown.filter(
      (_, other) =>
        dataset.columns[other].field !== stemOf(field) &&
        stemOf(dataset.columns[other].field) === stemOf(field),
    );
    const usual = columnPlaces(shown[i]);
    return rows.map(({ [i]: cell }, row): Entry => {
      if (typeof cell !== "number") return String(cell ?? "");
      if (!Number.isFinite(cell)) return "";
      const half = ends.length === 2 ? Math.abs(ends[1][row] - ends[0][row]) / 2 : 0;
      if (ends.length === 2 && !(half > 0 && half < Infinity))
        return { number: toPlaces(shown[i][row], columnPlaces([shown[i][row]])) };
      return { number: toPlaces(shown[i][row], half > 0 ? placesFor(half) : usual) };
    });
  });
  return rows.map((_, row) => columns.map((column) => column[row]));
}

const GREEK =
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi - pi rho varsigma sigma tau upsilon phi chi psi omega".split(
    " ",
  );
const pairs = (text: string): [string, string][] =>
  text.split(" ").map((pair) => [pair[0], pair.slice(1)]);
const TEX_SPELLINGS = new Map([
  ...pairs(
    String.raw`\\textbackslash{} ~\textasciitilde{} ^\textasciicircum{} <\textless{} >\textgreater{} |\textbar{} "\texttt{"}`,
  ),
  ["`", String.raw`\textasciigrave{}`],
  ...pairs(
    String.raw`−$-$ ±$\pm$ ×$\times$ ÷$\div$ ·$\cdot$ √$\surd$ ≤$\le$ ≥$\ge$ ≈$\approx$ °$^\circ$ ²$^2$ ³$^3$ ₀$_0$ ₁$_1$ µ$\mu$`,
  ),
  ...pairs(
    String.raw`Γ$\Gamma$ Δ$\Delta$ Θ$\Theta$ Λ$\Lambda$ Π$\Pi$ Σ$\Sigma$ Φ$\Phi$ Ψ$\Psi$ Ω$\Omega$ οo`,
  ),
  ...Array.from("{}$&#%_", (sign): [string, string] => [sign, `\\${sign}`]),
  ...GREEK.flatMap((name, i): [string, string][] =>
    name === "-" ? [] : [[String.fromCharCode(0x3b1 + i), `$\\${name}$`]],
  ),
]);
/** What pdfLaTeX sets from UTF-8 with no package. */
const SET_AS_IS = /[ -~À-ÏÑ-Ýß-ïñ-ýÿĆćČčĎďĚěĞğİıŁłŃńŇňŐőŒœŘřŚśŞşŠšŤťŮůŰűŹ-ž£§–—‘’“”…]/;

/** A character that pdfLaTeX lacks is shown by its code, since it would stop the run. */
function texText(text: string): string {
  const spelt = Array.from(text.normalize("NFC").replace(/[\s\p{Cc}]+/gu, " "), (letter) => {
    const code = `[U+${(letter.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}]`;
    return TEX_SPELLINGS.get(letter) ?? (SET_AS_IS.test(letter) ? letter : code);
  });
  // After a line's end, [ and * would be read as part of it.
  return spelt
    .join("")
    .replace(/-(?=-)/g, "-{}")
    .replace(/^\s*(?=[[*])/, "{}");
}

const SPELL: Record<PaperFormat, (entry: Entry) => string> = {
  tex: (entry) =>
    typeof entry === "string"
      ? texText(entry)
      : `$${entry.number.replace(/e(.*)/, String.raw`\times10^{$1}`)}$`,
  md: (entry) =>
    typeof entry === "string"
      ? entry.replace(/[\s\p{Cc}]+/gu, " ").replace(/[\\`*_[\]<>|&~$^@]/g, "\\$&")
      : entry.number,
};

/** `only` names its columns by their fields. */
export function paperTable(
  whole: Dataset,
  format: PaperFormat,
  units: UnitSystem,
  only?: readonly string[],
): string {
  checkPaperRows(whole.count);
  const dataset = { ...whole, columns: whole.columns.map(describedColumn) };
  const entries = entriesOf(dataset, units);
  const columns = chosen(
    dataset.columns.map((column, at) => ({
      ...column,
      at,
      name: column.field,
      type: "text" as const,
    })),
    only,
  ).filter(({ at }) => only ?? entries.some((row) => row[at] !== ""));
  const isRight = columns.map(({ at }) => entries.some((row) => typeof row[at] !== "string"));
  // The end of a band has no label of its own, and takes that of its value.
  const labelOf = ({ field, label }: DataColumn): string => {
    const value = dataset.columns.find((each) => each.field === stemOf(field));
    const end = /_(low|high)$/.exec(label)?.[1];
    return value && end ? `${value.label}, 95% ${end === "low" ? "from" : "to"}` : label;
  };
  const header = columns.map((each) => withUnit(labelOf(each), each.dimension, units));
  const [head, ...body] = [header, ...entries.map((row) => columns.map(({ at }) => row[at]))].map(
    (row) => row.map(SPELL[format]),
  );
  const lines =
    format === "md"
      ? [head, isRight.map((is) => (is ? "--:" : ":--")), ...body].map(
          (row) => `| ${row.join(" | ")} |`,
        )
      : [
          String.raw`% Needs \usepackage{booktabs}`,
          String.raw`\begin{tabular}{${isRight.map((is) => (is ? "r" : "l")).join("")}}`,
          ...["\\toprule", head, "\\midrule", ...body, "\\bottomrule"].map((row) =>
            typeof row === "string" ? row : `${row.join(" & ")} \\\\`,
          ),
          String.raw`\end{tabular}`,
        ];
  return `${lines.join("\n")}\n`;
}
