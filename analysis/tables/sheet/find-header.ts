// Finds a table's delimiter and its header, below any title or smaller table.

import { parseRows, type Dialect, type Row } from "./dialect.ts";

/** How well a row serves as the header, given the rows below it. 0 if it cannot. */
export type HeaderScore = (cells: readonly string[], below: readonly Row[]) => number;

export interface TableStart extends Dialect {
  /** Of the header, in the text. */
  offset: number;
}

interface Candidate extends TableStart {
  score: number;
  points: number;
  /** The same wherever a header comes again. */
  heading: string;
  /** The lines of numbers from here to the next candidate. */
  size: number;
}

/** Semicolons come first, so that a single column of decimal commas is not split. */
const DELIMITERS = [";", "\t", ",", "|", " "];
/** Any of the first lines may be the header. Further down, only one of words may. */
const MAX_LINES = { any: 60, words: 2000 };
const [MAX_CHARACTERS, MAX_COLUMNS] = [1e6, 16_384];
/** Enough to hold a header with line breaks in its cells, a row of units and some data. */
const LINES_TRIED = 12;
const TWO_NUMBERS = /(?:^|[;\t,| ])"?[-−+]?\.?\d[^;\t,| ]*[;\t,| ]+"?[-−+]?\.?\d/;
const NUMBER_CELL = /(?:^|[;\t,|]) *"?[-−+]?[\d.]+"?\s*(?:[;\t,|]|$)/;
/** A header that knows this many of its columns is no stray word. */
const SURE = 3;
/** A table is passed over for a later one that is this many times as long. */
const LONGER = 3;
/** A row with a name of its own is a marked point or a setting more often than a reading. */
const NAMED_ROW = 0.1;

function candidatesIn(text: string, scoreOf: HeaderScore): Candidate[] {
  const lines = text.slice(0, MAX_CHARACTERS).split(/(?<=\n|\r(?!\n))/, MAX_LINES.words);
  const candidates: Candidate[] = [];
  const names = new Set<string>();
  let offset = 0;
  lines.forEach((line, i) => {
    const hasNumbers = TWO_NUMBERS.test(line) || NUMBER_CELL.test(line);
    let best: Candidate | undefined;
    if (i < MAX_LINES.any || !hasNumbers) {
      const sample = lines.slice(i, i + LINES_TRIED).join("");
      for (const delimiter of DELIMITERS) {
        if (i >= MAX_LINES.any && !line.includes(delimiter)) continue;
        const dialect = { delimiter, line: i + 1 };
        const [first, ...below] = parseRows(sample, dialect, false) as [Row?, ...Row[]];
        if (first?.line !== dialect.line || first.cells.length > MAX_COLUMNS) continue;
        const score = scoreOf(first.cells, below);
        // A title's words must not outscore a real header by being split at their spaces.
        const points = score / (delimiter === " " ? 100 : 1);
        if (points <= (best?.points ?? 0)) continue;
        const words = first.cells.map((cell) => cell.trim().toLowerCase()).filter(Boolean);
        best = { ...dialect, offset, score, points, heading: words.join(delimiter), size: 0 };
      }
    }
    if (best) candidates.push(best);
    const name = /^"?\p{L}[^;\t,|]*/u.exec(line)?.[0];
    const weight = name === undefined || names.has(name) ? 1 : NAMED_ROW;
    if (name) names.add(name);
    if (hasNumbers && candidates.length > 0) candidates[candidates.length - 1].size += weight;
    offset += line.length;
  });
  return candidates;
}

const bestOf = (candidates: readonly Candidate[]): Candidate | undefined =>
  candidates.reduce<Candidate | undefined>(
    (best, each) => (each.points > (best?.points ?? 0) ? each : best),
    undefined,
  );

/** `passed` is the line of a smaller table above, such as a tracker's marked points. */
export function findHeader(
  text: string,
  score: HeaderScore,
): (TableStart & { passed?: number }) | undefined {
  const all = candidatesIn(text, score);
  const sizeOf = ({ heading }: Candidate): number =>
    all.reduce((sum, each) => sum + (each.heading === heading ? each.size : 0), 0);
  const early = bestOf(all.filter(({ line }) => line <= MAX_LINES.any));
  const first = early && early.size > 0 && early.score >= 1 ? early : bestOf(all);
  if (!first) return undefined;
  // A header may run over several lines, and only the last of them has the numbers.
  const own = all.find(({ line, size }) => line >= first.line && size > 0) ?? first;
  const least = LONGER * sizeOf(own);
  const later = all.find(
    (each) =>
      each.line > own.line &&
      each.delimiter === first.delimiter &&
      each.score >= SURE &&
      sizeOf(each) > least,
  );
  // Where a header comes again, the table starts at its first.
  const { delimiter, line, offset } =
    all.find(({ heading }) => heading === (later ?? first).heading) ?? first;
  return { delimiter, line, offset, ...(later && { passed: first.line }) };
}
