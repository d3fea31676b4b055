// Streams a batch file through the one table reader, so that its size does not matter.

import { cutBlocks, type Block } from "./read/blocks.ts";
import { openBatchSheet, type BatchLayout } from "./read/rows.ts";
import { checkLateComment } from "./read/units.ts";
import { decodeStream } from "../../tables/sheet/decode.ts";
import type { Row } from "../../tables/sheet/dialect.ts";
import { isZip, readWorkbook } from "../../tables/workbook/index.ts";
import type { Setup } from "../../model/shot/setup.ts";
import { chunksOf } from "../../cli/input.ts";
import { noteOn, type ReadingFlags } from "../../cli/flags/reading-flags.ts";
import type { ShotFlags } from "../../cli/flags/shot-flags.ts";

/** The header and the style of numbers are judged from this much of the file. */
const SAMPLE_CHARACTERS = 256 * 1024;
/** About as many as a sheet can hold. */
const WORKBOOK_ROWS = { most: 1e6, noun: "row" };

/** A workbook cannot be streamed, so it is gathered and turned into text. */
async function* textOf(path: string, options: ReadingFlags): AsyncGenerator<Uint8Array> {
  let workbook: Buffer[] | undefined;
  let isFirst = true;
  for await (const chunk of chunksOf(path)) {
    if (isFirst && isZip(chunk)) workbook = [];
    else if (isFirst && options.sheet !== undefined)
      options.onNote?.("--sheet has no effect, because this is no workbook");
    isFirst = false;
    if (workbook) workbook.push(chunk);
    else yield chunk;
  }
  if (workbook)
    yield Buffer.from(
      await readWorkbook(Buffer.concat(workbook), { ...options, limit: WORKBOOK_ROWS }),
    );
}

export async function openBatchFile(
  path: string,
  blockSize: number,
  setup: Setup,
  flags: ShotFlags,
): Promise<{ layout: BatchLayout; blocks: AsyncGenerator<Block> }> {
  const options = { ...flags, onNote: noteOn(path) };
  if (flags.lengthUnit !== undefined && (flags.survey ?? flags.waxMap) !== undefined)
    options.onNote(`--length-unit ${flags.lengthUnit} applies to this file's bare lengths too`);
  const text = decodeStream(textOf(path, options));
  let sample = "";
  while (sample.length < SAMPLE_CHARACTERS) {
    const { value } = await text.next();
    if (value === undefined) break;
    sample += value;
  }
  const { dialect, layout, rows } = openBatchSheet(
    sample,
    setup,
    options,
    sample.length < SAMPLE_CHARACTERS,
  );
  async function* fromHeader(): AsyncGenerator<string> {
    yield sample.slice(dialect.offset);
    yield* text;
  }
  const onComment = (row: Row): void => {
    if (row.line > (rows.at(-1)?.line ?? 0)) checkLateComment(row, layout, options);
  };
  return { layout, blocks: cutBlocks(fromHeader(), dialect, layout, blockSize, onComment) };
}
