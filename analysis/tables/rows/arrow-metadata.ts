// The FlatBuffers tables of an Arrow file. Slots are numbered as in Arrow's Schema.fbs, Message.fbs and File.fbs.

import { Builder } from "flatbuffers";
import { int32s, joined } from "./bytes.ts";
import type { Bytes, Field } from "./fields.ts";

const VERSION_5 = 4;
const DOUBLE_PRECISION = 2;
const TYPES = { number: 3, text: 5, boolean: 6 };
const HEADERS = { schema: 1, recordBatch: 3 };
/** Comes before the length of each message. */
export const CONTINUATION = -1;

export function padding(length: number): Bytes {
  return new Uint8Array(-length & 7);
}

/** A vector of structs of 64-bit numbers. A buffer is built from its end. */
function structs(builder: Builder, numbers: readonly number[], size: number): number {
  builder.startVector(8 * size, numbers.length / size, 8);
  for (const number of numbers.toReversed()) builder.writeInt64(BigInt(number));
  return builder.endVector();
}

function tables(builder: Builder, offsets: readonly number[]): number {
  builder.startVector(4, offsets.length, 4);
  for (const offset of offsets.toReversed()) builder.addOffset(offset);
  return builder.endVector();
}

function fieldTable(builder: Builder, { name, type }: Field): number {
  const [label, children] = [builder.createString(name), tables(builder, [])];
  builder.startObject(1);
  if (type === "number") builder.addFieldInt16(0, DOUBLE_PRECISION, 0);
  const details = builder.endObject();
  builder.startObject(6);
  builder.addFieldOffset(0, label, 0);
  builder.addFieldInt8(1, Number(true), 0); // nullable
  builder.addFieldInt8(2, TYPES[type], 0);
  builder.addFieldOffset(3, details, 0);
  builder.addFieldOffset(5, children, 0);
  return builder.endObject();
}

function schemaTable(builder: Builder, fields: readonly Field[], about: object): number {
  const columns = tables(
    builder,
    fields.map((field) => fieldTable(builder, field)),
  );
  const pair = ["shufflelab", JSON.stringify(about)].map((text) => builder.createString(text));
  builder.startObject(2);
  pair.forEach((text, slot) => builder.addFieldOffset(slot, text, 0));
  const metadata = tables(builder, [builder.endObject()]);
  builder.startObject(3);
  builder.addFieldOffset(1, columns, 0);
  builder.addFieldOffset(2, metadata, 0);
  return builder.endObject();
}

function message(builder: Builder, kind: number, header: number, bodyLength: number): Bytes {
  builder.startObject(4);
  builder.addFieldInt16(0, VERSION_5, 0);
  builder.addFieldInt8(1, kind, 0);
  builder.addFieldOffset(2, header, 0);
  builder.addFieldInt64(3, BigInt(bodyLength), 0n);
  builder.finish(builder.endObject());
  const table = builder.asUint8Array();
  const pad = padding(table.length);
  return joined([int32s(CONTINUATION, table.length + pad.length), table, pad]);
}

export function schemaMessage(fields: readonly Field[], about: object): Bytes {
  const builder = new Builder();
  return message(builder, HEADERS.schema, schemaTable(builder, fields, about), 0);
}

/** `nulls` has a count for each column, and `buffers` an offset and a length for each buffer. */
export function batchMessage(
  rows: number,
  nulls: readonly number[],
  buffers: readonly number[],
  bodyLength: number,
): Bytes {
  const builder = new Builder();
  const nodes = structs(
    builder,
    nulls.flatMap((count) => [rows, count]),
    2,
  );
  const places = structs(builder, buffers, 2);
  builder.startObject(3);
  builder.addFieldInt64(0, BigInt(rows), 0n);
  builder.addFieldOffset(1, nodes, 0);
  builder.addFieldOffset(2, places, 0);
  return message(builder, HEADERS.recordBatch, builder.endObject(), bodyLength);
}

/** `blocks` has, for each record batch, its offset and the lengths of its message and its body. */
export function footer(fields: readonly Field[], about: object, blocks: readonly number[]): Bytes {
  const builder = new Builder();
  const schema = schemaTable(builder, fields, about);
  const [dictionaries, batches] = [structs(builder, [], 3), structs(builder, blocks, 3)];
  builder.startObject(4);
  builder.addFieldInt16(0, VERSION_5, 0);
  builder.addFieldOffset(1, schema, 0);
  builder.addFieldOffset(2, dictionaries, 0);
  builder.addFieldOffset(3, batches, 0);
  builder.finish(builder.endObject());
  const table = builder.asUint8Array();
  return joined([table, int32s(table.length)]);
}
