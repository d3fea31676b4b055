// Cuts a long table into blocks of so many rows without parsing them, so that the workers can.

import { isComment, isData, type Layout } from "../../../tables/sheet/columns.ts";
import { withComputed } from "../../../tables/sheet/computed.ts";
import { parseRows, type Dialect, type Row } from "../../../tables/sheet/dialect.ts";

/** Whole records of a table. Its `line` is that of the first. */
export interface Block extends Dialect {
  text: string;
}

type Outline = Pick<Layout<string>, "header" | "unitsLine" | "style">;

const LINE_BREAK = /\r\n|\n|\r/g;

function patternsFor(delimiter: string, header: Row): { record: RegExp; plainRow: RegExp } {
  const mark = delimiter === "|" ? "\\|" : delimiter;
  // As the parser has it, a quote opens a cell only at its start, and anything may follow the closing one.
  const recordOf = (quoted: string): string => {
    const cell = `(?:"${quoted}*(?:""${quoted}*)*"(?!")|(?!"))[^${mark}\\r\\n]*`;
    return `${cell}(?:${mark}${cell})*(?:\\r\\n|\\n|\\r(?!$))`;
  };
  const filler = `(?:[^\\S\\r\\n]|["${mark}\\-–—=_:+])`;
  const [firstWord = ""] =
    new RegExp(`[^\\s"${mark}\\-–—=_:+][^\\s"${mark}]*`).exec(header.cells.join(" ")) ?? [];
  const heading = `${firstWord.replace(/[^\w]/g, "\\$&")}[\\s"${mark}]`;
  const startsAsData = `(?=${filler}*(?!${heading})[^\\s"#\`${mark}\\-–—=_:+])`;
  return {
    record: new RegExp(recordOf('[^"]'), "y"),
    // One line that cannot be empty, a comment, or the header again.
    plainRow: new RegExp(startsAsData + recordOf('[^"\\r\\n]'), "y"),
  };
}

/** `pieces` start at the header. Every block but the last has exactly `size` rows of data. */
export async function* cutBlocks(
  pieces: AsyncIterable<string>,
  { delimiter, line: headerLine }: Dialect,
  outline: Outline,
  size: number,
  onComment: (row: Row) => void,
): AsyncGenerator<Block> {
  const { record, plainRow } = patternsFor(delimiter, outline.header);
  let [text, at, rows] = ["", 0, 0];
  let [blockLine, line] = [headerLine, headerLine];

  /** Steps over one record, unless it has not all come yet. */
  function step(): boolean {
    plainRow.lastIndex = record.lastIndex = at;
    if (line !== headerLine && line !== outline.unitsLine && plainRow.test(text)) {
      at = plainRow.lastIndex;
      line++;
      rows++;
      return true;
    }
    const whole = record.exec(text)?.[0];
    if (whole === undefined) return false;
    const row =
      whole.trim() === "" ? undefined : rowsIn({ text: whole, delimiter, line }, outline).at(0);
    if (row && isComment(row)) onComment(row);
    else if (row && isData(row, outline)) rows++;
    at += whole.length;
    line += whole.match(LINE_BREAK)?.length ?? 0;
    return true;
  }

  function* fullBlocks(): Generator<Block> {
    while (step()) {
      if (rows < size) continue;
      yield { delimiter, line: blockLine, text: text.slice(0, at) };
      [text, at, rows, blockLine] = [text.slice(at), 0, 0, line];
    }
  }

  let worthTrying = 0;
  for await (const piece of pieces) {
    text += piece;
    if (text.length < worthTrying) continue;
    yield* fullBlocks();
    // A quote that is never closed must not be searched again for every piece.
    worthTrying = 2 * text.length - at;
  }
  text += "\n";
  yield* fullBlocks();
  // Anything left is a broken record, and the parser says how.
  parseRows(text.slice(at), { delimiter, line });
  if (rows > 0) yield { delimiter, line: blockLine, text };
}

function rowsIn(block: Block, { header, style }: Outline): Row[] {
  return parseRows(block.text, block).map((row) => withComputed(row, header, style));
}

export function rowsOfBlock(block: Block, outline: Outline): Row[] {
  return rowsIn(block, outline).filter((row) => isData(row, outline));
}
