// Brings in the files that a kind of study reads.

import type { JSX } from "preact";
import { checkStudy, type Study } from "../../../analysis/lab/study.ts";
import type { DataFiles } from "../../../analysis/study/kind.ts";
import { setUp } from "../../../analysis/model/shot/setup.ts";
import { route } from "../../app/route.ts";
import { settingsOf } from "../../app/settings.ts";
import { Action } from "../../controls/action.tsx";
import { Group } from "../../controls/choices.tsx";
import { shotIn } from "../../study/links.ts";
import { readingOptions } from "../../study/readings.ts";
import { BringIn } from "../fit/bring-in.tsx";

export function FileControls({
  files,
  study,
}: {
  files: DataFiles<Study>;
  study: Study;
}): JSX.Element {
  const { example } = files;
  const { length, width } = setUp(shotIn(study)).values;
  const take = (read: Study): void => {
    // The address may have moved on while the file was being read.
    const { page, options } = route.value;
    if (page === study.kind)
      settingsOf(options).change(Object.fromEntries(readingOptions(checkStudy(read))));
  };
  return (
    <Group title="Readings">
      <p class="hint">
        A file with {files.help}. Lengths are in inches, unless the file names a unit.
      </p>
      <BringIn
        page={study.kind}
        what="readings"
        wanted={{ what: "study", study, length, width, limit: files.limit }}
        isMultiple={files.takesMany}
        take={take}
      >
        {example && (
          <Action
            run={async () =>
              take(await files.read([["example", example()]], study, { length, width }))
            }
          >
            Use synthetic readings
          </Action>
        )}
      </BringIn>
    </Group>
  );
}
