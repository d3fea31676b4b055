// Our Parquet and Arrow encoders beside the libraries' public calls, on the same chunks of a sweep.

import * as arrow from "@uwdata/flechette";
import { ByteWriter, ParquetWriter } from "hyparquet-writer";
import { openLab } from "../../dist/index.js";
import { resultField } from "../../dist/tables/rows/fields.js";
import { CODECS } from "../../dist/tables/rows/formats.js";
import { bestSeconds, print, rounded, standardSweep } from "./measure.js";

function cellsOf({ name, labels }, { columns: { [name]: column } }) {
  if (labels) return Array.from(column, (code) => labels[code]);
  return column.includes(NaN) ? Array.from(column, (each) => (isNaN(each) ? null : each)) : column;
}

const LIBRARIES = {
  parquet(fields, chunks) {
    const schema = fields.map(({ name, labels }) => ({
      name,
      type: labels ? "BYTE_ARRAY" : "DOUBLE",
      repetition_type: "OPTIONAL",
    }));
    schema.unshift({ name: "root", num_children: fields.length });
    const file = new ParquetWriter({ writer: new ByteWriter(), codec: "UNCOMPRESSED", schema });
    for (const chunk of chunks) {
      const columnData = fields.map((field) => ({
        name: field.name,
        data: cellsOf(field, chunk),
        encoding: field.labels ? undefined : "PLAIN",
      }));
      file.write({ columnData, rowGroupSize: chunk.count });
    }
  },
  arrow(fields, chunks) {
    for (const chunk of chunks) {
      const columns = fields.map((field) => {
        const cells = cellsOf(field, chunk);
        const type = field.labels ? arrow.utf8() : arrow.float64();
        return [field.name, arrow.columnFromArray(cells, Array.isArray(cells) ? type : undefined)];
      });
      arrow.tableToIPC(arrow.tableFromColumns(columns), { format: "stream" });
    }
  },
};

export async function benchWriters() {
  const [lab, sweep, chunks] = [openLab({ workers: 1 }), standardSweep([140, 140, 40]), []];
  for await (const chunk of lab.stream(sweep)) chunks.push(chunk);
  const fields = Object.keys(chunks[0].columns).map(resultField);
  const rows = [];
  for (const [format, library] of Object.entries(LIBRARIES)) {
    const encode = CODECS[format].encoder(fields);
    const [whole, ours, theirs] = await bestSeconds([
      () => lab.write({ kind: "sweep", ...sweep }, () => {}, { format }),
      () => chunks.forEach(({ columns, count }) => encode(Object.values(columns), count)),
      () => library(fields, chunks),
    ]);
    const seconds = [whole, ours, theirs, (whole - ours + theirs) / whole];
    rows.push([format, ...seconds.map((each) => rounded(each, 2))]);
  }
  await lab.close();
  print("784,000 shots to bytes, in seconds", [
    ["", "in all", "our encoding", "the library's", "times as long with it"],
    ...rows,
  ]);
}
