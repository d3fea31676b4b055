// Bringing in the shots that were observed on the user's table.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { BringIn } from "../../bring-in/bring-in.tsx";
import { changed } from "../../app/settings.ts";
import { InputError } from "../../../analysis/model/input-error.ts";
import { setUp } from "../../../analysis/model/shot/setup.ts";
import { layoutOptions, linkedLayout } from "../../bring-in/layout.ts";
import { Group } from "../../controls/choices.tsx";
import { observed, sources } from "../../study/observed.ts";
import { editTable } from "../../table/changing.ts";
import { shotsIn } from "../../table/current.ts";
import { SizeFields } from "../../table/size-fields.tsx";
import { addFilms } from "../video/clips.ts";
import { Films } from "../video/films.tsx";
import type { ViewProps } from "./own-table.ts";

/** Only a fit of the shots that have just been brought in may give the table its values unasked. */
export const justBroughtIn: { shots?: string } = {};

export function OwnShots({ own: { settings, table, name } }: ViewProps): JSX.Element {
  const { length, width } = table;
  const ownId = shotsIn(settings.options);
  useEffect(() => () => (justBroughtIn.shots = undefined), [name]);
  // Beside shots, the link's layout is theirs. Another film has corners of its own.
  const given = ownId === undefined ? linkedLayout(settings.options) : {};
  const size = <SizeFields settings={settings} shot={table} />;
  return (
    <Group title="Your shots">
      <BringIn<"shots", string>
        what="tracks or a log"
        wanted={{ what: "shots", length, width }}
        isMultiple
        given={given}
        size={size}
        films={{
          take: addFilms,
          view: (read) => <Films plank={setUp(table).values} size={size} onTracks={read} />,
        }}
        kept={{ source: sources.in(settings.options), taken: ownId }}
        take={(read, corrected, { answers, source }) => {
          const shots = observed.idOf(read);
          const changes = {
            shots,
            source: source(),
            example: undefined,
            ...layoutOptions(answers),
            ...(shots !== ownId && { include: [], exclude: [] }),
          };
          if (!editTable(settings, changed(settings.options, changes), { sparedShots: corrected }))
            throw new InputError("The table has kept the shots that it had");
          return (justBroughtIn.shots = shots);
        }}
      />
      {Object.values(given).some(Boolean) && (
        <p class="hint">
          The link says how to read the file that you open: its columns, frames or corners.
        </p>
      )}
      <p class="hint">
        Drop a film of some throws, with the whole plank in view. Tracks from another program have
        columns shot, t, x and y, and need no trimming. A stopwatch log has offset, x, y and time,
        for straight shots.
      </p>
    </Group>
  );
}
