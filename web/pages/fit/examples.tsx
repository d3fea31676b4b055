// An example is shown in place of the user's own readings or shots, which stay as they are.

import type { ComponentChildren, JSX } from "preact";
import { lostFields, type SourcedTable } from "../../../analysis/model/table-origins.ts";
import { Group } from "../../controls/choices.tsx";
import { shotOptions } from "../../study/grids.ts";
import { tableIn } from "../../study/table-options.ts";
import { adoptTable } from "../../table/changing.ts";
import { shotsIn } from "../../table/current.ts";
import type { ViewProps } from "./own-table.ts";

export function Examples({
  own,
  state,
  all,
  children,
}: ViewProps & {
  all: Record<string, { label: string }>;
  children?: ComponentChildren;
}): JSX.Element {
  // Without shots of the user's own, the link's choices of readings are the last example's.
  const hasShots = shotsIn(own.settings.options) !== undefined;
  return (
    <Group title="Synthetic examples">
      <div class="toolbar">
        {Object.entries(all).map(([example, { label }]) => (
          <button
            key={example}
            aria-pressed={example === state.example}
            onClick={() =>
              own.settings.change({ example, ...(hasShots ? {} : { include: [], exclude: [] }) })
            }
          >
            {label}
          </button>
        ))}
        {children}
      </div>
    </Group>
  );
}

export function ExampleNotice({
  own,
  shown,
  state: { fit, view },
}: ViewProps & { shown: SourcedTable | undefined }): JSX.Element {
  const hasOwn = fit ? shotsIn(own.settings.options) !== undefined : lostFields(own, []).length > 0;
  return (
    <div class="notice toolbar">
      <span>
        This is a synthetic example, not a real table.
        {!hasOwn && ` Bring in your own ${fit ? "shots" : "readings"} to replace it.`}
      </span>
      {hasOwn && (
        <button onClick={() => own.settings.change({ example: undefined, view })}>
          Show my {fit ? "shots" : "table"}
        </button>
      )}
      {shown && (
        <button onClick={() => adoptTable(own.settings, tableIn(shotOptions(shown.table)), shown)}>
          Make it my table
        </button>
      )}
    </div>
  );
}
