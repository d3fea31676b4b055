// Measured points, by drop, by picker or by paste.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { planPlot, type SweepPanel } from "../../../analysis/features/figure/plots/plan.ts";
import { planPoints } from "../../../analysis/features/figure/plots/points.ts";
import { capitalised } from "../../../analysis/plot/captions/text.ts";
import { POINTS } from "../../../analysis/tables/limits.ts";
import { readWorkbook } from "../../../analysis/tables/workbook/index.ts";
import { readPointsFor } from "../../../analysis/features/figure/options.ts";
import { InputError, listed, withLocation } from "../../../analysis/model/input-error.ts";
import { showCount } from "../../../analysis/model/quantity.ts";
import { draft } from "../../app/store/drafts.ts";
import { Action } from "../../controls/action.tsx";
import { Group } from "../../controls/choices.tsx";
import { DropZone, PasteBox } from "../../controls/drop-zone.tsx";
import { TextField } from "../../controls/fields.tsx";
import { bytesOf, FileButton } from "../../controls/file-button.tsx";
import type { PanelProps } from "./editing.ts";

export function PointsControls({ panel, onChange }: PanelProps<SweepPanel>): JSX.Element {
  const pasted = draft<string>("figure", "the pasted points");
  const [said, setSaid] = useState<string[]>([]);
  const { points } = panel;
  const take = (contents: Uint8Array | string, notes: string[] = []): void => {
    setSaid([]);
    const read = readPointsFor(panel, contents, { onNote: (note) => notes.push(note) });
    const next = { ...panel, points: { label: points?.label, ...read.points } };
    planPoints(planPlot(next), (index) => `line ${String(read.lines[index])}`);
    onChange(next);
    setSaid(notes);
  };
  const takeFile = async ([file, ...more]: File[]): Promise<void> => {
    if (more.length > 0)
      throw new InputError(`A panel takes one file of points, not ${String(more.length + 1)}.`);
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

  return (
    <Group title="Measured points">
      <DropZone class="points stack" onFiles={takeFile}>
        <PasteBox
          what="points"
          hint="columns such as crown, drift (mm), drift ±"
          rows={3}
          text={pasted}
        />
        <div class="toolbar">
          <FileButton onFiles={takeFile}>Open points</FileButton>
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
      </DropZone>
      {points && (
        <>
          <p class="hint" role="status">
            {showCount(points.rows.length, "point")}, of {listed(points.columns, "and")}.
            {said.map((note) => ` ${capitalised(note)}.`)}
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
