// Keeping and sharing what a page shows: as a file, as a link, and as a command.

import type { JSX } from "preact";
import { download } from "../../analysis/plot/browser/download.ts";
import type { Study } from "../../analysis/features/studies.ts";
import { textOf } from "../../analysis/model/shot/options.ts";
import type { Finished } from "../../analysis/study/running/repeat.ts";
import { units } from "../app/preferences.ts";
import { linkTo, route } from "../app/route.ts";
import type { Settings } from "../app/settings.ts";
import { Action } from "../controls/action.tsx";
import { Copyable } from "../controls/copyable.tsx";
import { FileButton } from "../controls/file-button.tsx";
import { commandFor, hasData } from "./links.ts";
import { opened, openStudyFile } from "./open-file.ts";

export interface FinishedStudy {
  study: Study;
  result: Finished;
  /** The name of the figure on show. */
  figure?: string;
  /** The output that it plots. */
  y?: string;
}

async function save({ study, result, ...shown }: FinishedStudy, view?: string): Promise<void> {
  const { writeStudy } = await import("../../analysis/features/saved-study.ts");
  download(
    "study.json",
    [writeStudy(study, result, { ...shown, view, units: units.value })],
    "application/json",
  );
}

export function Sharing({
  settings,
  command,
}: {
  settings: Settings;
  command: string;
}): JSX.Element {
  return (
    <>
      <Copyable
        label="Link"
        text={new URL(linkTo(route.value.page, settings.options), location.href).href}
        isCode
      />
      <Copyable
        label="Command"
        text={units.value === "metric" ? `${command} --units metric` : command}
        isCode
      />
    </>
  );
}

export function OpenedNotice(): JSX.Element | null {
  if (opened.value?.at !== route.value) return null;
  const { name, repeat } = opened.value;
  return (
    <p class={repeat.ok ? "notice" : "alert"} role="status">
      Opened {name}. {repeat.message}
    </p>
  );
}

interface StudyBarProps {
  settings: Settings;
  study: Study;
  /** Undefined while the study is still running. */
  finished: FinishedStudy | undefined;
}

export function StudyBar({ settings, study, finished }: StudyBarProps): JSX.Element {
  return (
    <section class="card" aria-label="Keep and share">
      <div class="toolbar">
        <Action
          isDisabled={!finished}
          run={() => finished && save(finished, textOf(settings.options, "view"))}
        >
          Save study
        </Action>
        <FileButton onFiles={([file]) => openStudyFile(file)}>Open study</FileButton>
        {finished && <span class="status">digest {finished.result.digest.slice(0, 12)}</span>}
      </div>
      <Sharing settings={settings} command={commandFor(study)} />
      {hasData(study) && (
        <p class="hint">
          A link cannot hold a survey, a wax map or a file's readings, so this one works only in
          this browser. Share the saved study, which embeds them.
        </p>
      )}
    </section>
  );
}
