// Brings in the files that a kind of study reads.

import type { JSX } from "preact";
import { checkStudy, type Study } from "../../../analysis/features/studies.ts";
import type { DataFiles } from "../../../analysis/study/kind.ts";
import { textOf } from "../../../analysis/model/shot/options.ts";
import { setUp } from "../../../analysis/model/shot/setup.ts";
import { route } from "../../app/route.ts";
import { settingsOf } from "../../app/settings.ts";
import { Action } from "../../controls/action.tsx";
import { Group } from "../../controls/choices.tsx";
import { shotIn } from "../../study/links.ts";
import { READINGS, readingOptions } from "../../study/readings.ts";
import { sources } from "../../study/observed.ts";
import { SizeFields } from "../../table/size-fields.tsx";
import { BringIn } from "../../bring-in/bring-in.tsx";

export function FileControls({
  files,
  study,
}: {
  files: DataFiles<Study>;
  study: Study;
}): JSX.Element {
  const { example } = files;
  const { length, width } = setUp(shotIn(study)).values;
  const { options } = route.value;
  const take = (read: Study, source?: () => string): string | undefined => {
    // The address may have moved on while the file was being read.
    const { page, options } = route.value;
    if (page !== study.kind) return undefined;
    const readings = readingOptions(checkStudy(read));
    const changes = {
      ...Object.fromEntries(readings),
      source: "tracks" in read ? source?.() : undefined,
    };
    settingsOf(options).change(changes);
    return textOf(readings, READINGS);
  };
  return (
    <Group title="Readings">
      <p class="hint">
        A file with {files.help}. Lengths are in inches, unless the file names a unit.
      </p>
      <BringIn<"study", string | undefined>
        page={study.kind}
        what="readings"
        wanted={{ what: "study", study, length, width, limit: files.limit }}
        isMultiple={files.takesMany}
        size={<SizeFields settings={settingsOf(options)} shot={shotIn(study)} />}
        kept={{ source: sources.in(options), taken: textOf(options, READINGS) }}
        take={(read, _, { source }) => take(read, source)}
      >
        {example && (
          <Action
            run={async () =>
              void take(await files.read([["example", example()]], study, { length, width }))
            }
          >
            Use synthetic readings
          </Action>
        )}
      </BringIn>
    </Group>
  );
}
