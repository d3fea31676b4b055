// Measured points, by drop, by picker or by paste.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { planPlot, type SweepPanel } from "../../../analysis/features/figure/plots/plan.ts";
import { planPoints } from "../../../analysis/features/figure/plots/points.ts";
import { capitalised } from "../../../analysis/plot/captions/text.ts";
import { POINTS } from "../../../analysis/tables/limits.ts";
import { readWorkbook } from "../../../analysis/tables/workbook/index.ts";
import { readPointsFor } from "../../../analysis/features/figure/options.ts";
import { listed, withLocation } from "../../../analysis/model/input-error.ts";
import { showCount } from "../../../analysis/model/quantity.ts";
import { faultOf } from "../../app/fault.ts";
import { draft } from "../../app/store/drafts.ts";
import { Action } from "../../controls/action.tsx";
import { Group } from "../../controls/choices.tsx";
import { TextField } from "../../controls/fields.tsx";
import { bytesOf, FileButton } from "../../controls/file-button.tsx";
import type { PanelProps } from "./editing.ts";
import { Problem } from "../../controls/problem.tsx";

export function PointsControls({ panel, onChange }: PanelProps<SweepPanel>): JSX.Element {
  const pasted = draft<string>("figure", "the pasted points");
  const [said, setSaid] = useState<{ problem?: string; notes?: string[] }>({});
  const { points } = panel;
  const take = (contents: Uint8Array | string, notes: string[] = []): void => {
    setSaid({});
    const read = readPointsFor(panel, contents, { onNote: (note) => notes.push(note) });
    const next = { ...panel, points: { label: points?.label, ...read.points } };
    planPoints(planPlot(next), (index) => `line ${String(read.lines[index])}`);
    onChange(next);
    setSaid({ notes });
  };
  const takeFile = async (file: File): Promise<void> => {
    const notes: string[] = [];
    const contents = await readWorkbook(await bytesOf(file), {
      limit: POINTS,
      onNote: (note) => notes.push(note),
    });
    withLocation(
      () => file.name,
      () => take(contents, notes),
    );
  };
  /** Text is left to the field. */
  const onFiles = (event: Event, transfer: DataTransfer | null): void => {
    const files = [...(transfer?.files ?? [])];
    // A spreadsheet's copied cells come with a picture of themselves.
    if (files.length === 0 || (event.type === "paste" && files[0].type.startsWith("image/")))
      return;
    event.preventDefault();
    if (files.length > 1)
      setSaid({ problem: `A panel takes one file of points, not ${String(files.length)}.` });
    else takeFile(files[0]).catch((error: unknown) => setSaid({ problem: faultOf(error).message }));
  };
  return (
    <Group title="Measured points">
      <div
        class="points"
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => onFiles(event, event.dataTransfer)}
        onPaste={(event) => onFiles(event, event.clipboardData)}
      >
        <textarea
          aria-label="Paste points"
          placeholder="Drop a file here, or paste columns such as crown, drift (mm), drift ±"
          rows={3}
          spellcheck={false}
          value={pasted.value ?? ""}
          onInput={(event) => (pasted.value = event.currentTarget.value || undefined)}
        />
        <div class="toolbar">
          <FileButton onFiles={([file]) => takeFile(file)}>Open points</FileButton>
          <Action isDisabled={!pasted.value} run={() => take(pasted.value ?? "")}>
            Use pasted points
          </Action>
          {points && (
            <Action
              run={() =>
                onChange({
                  ...panel,
                  points: undefined,
                  residuals: panel.curves?.length ? panel.residuals : undefined,
                })
              }
            >
              Remove points
            </Action>
          )}
        </div>
        <Problem text={said.problem} />
      </div>
      {points && (
        <>
          <p class="hint" role="status">
            {showCount(points.rows.length, "point")}, of {listed(points.columns, "and")}.
            {said.notes?.map((note) => ` ${capitalised(note)}.`)}
          </p>
          <TextField
            isWide
            label="Points named"
            text={points.label ?? ""}
            onText={(label) =>
              onChange({ ...panel, points: { ...points, label: label || undefined } })
            }
          />
        </>
      )}
    </Group>
  );
}
