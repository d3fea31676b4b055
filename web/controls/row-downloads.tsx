// Downloads a study's rows, as the same files that the command writes.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../analysis/plot/browser/download.ts";
import type { Dataset } from "../../analysis/plot/chart.ts";
import { PAPER_FORMATS, paperTable } from "../../analysis/plot/export/paper.ts";
import { parseOnly } from "../../analysis/tables/rows/fields.ts";
import type { RowOutput, Write } from "../../analysis/tables/rows/formats.ts";
import { units } from "../app/preferences.ts";
import { Action } from "./action.tsx";
import { TextField } from "./fields.tsx";

const FORMATS = {
  csv: { label: "CSV", type: "text/csv" },
  arrow: { label: "Arrow", type: "application/vnd.apache.arrow.file" },
  parquet: { label: "Parquet", type: "application/vnd.apache.parquet" },
};

interface RowDownloadsProps {
  /** Of the file, without its extension. */
  name: string;
  /** Its table for a paper. */
  paper: () => Dataset;
  writeRows: (write: Write, output: RowOutput) => Promise<unknown>;
}

/** Goes in a toolbar. */
export function RowDownloads({ name, paper, writeRows }: RowDownloadsProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [columns, setColumns] = useState("");

  const only = isOpen && columns.trim() !== "" ? parseOnly(columns) : undefined;
  async function save(format: keyof typeof FORMATS): Promise<void> {
    // Blobs keep a large file out of the page's memory.
    const parts: Blob[] = [];
    await writeRows((bytes) => parts.push(new Blob([bytes])), { format, only });
    download(`${name}.${format}`, parts, FORMATS[format].type);
  }
  const button = (format: keyof typeof FORMATS): JSX.Element => (
    <Action run={() => save(format)}>Download {FORMATS[format].label}</Action>
  );
  return (
    <>
      {button("csv")}
      <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        More downloads
      </button>
      {isOpen && (
        <div class="toolbar downloads">
          {button("arrow")}
          {button("parquet")}
          {PAPER_FORMATS.map((format) => (
            <Action
              key={format}
              run={() =>
                download(
                  `${name}.${format}`,
                  [paperTable(paper(), format, units.value, only)],
                  "text/plain",
                )
              }
            >
              Download {format === "tex" ? "LaTeX" : "Markdown"}
            </Action>
          ))}
          <TextField
            label="Only these columns"
            text={columns}
            placeholder="all, or such as x_m,drift_m"
            isWide
            onText={setColumns}
          />
        </div>
      )}
    </>
  );
}
