// From films to tracks, in a dialog over My table.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { trackRows } from "../../../analysis/features/video/rows.ts";
import { showCount } from "../../../analysis/model/quantity.ts";
import type { PlankSize } from "../../../analysis/tables/read/tracks/camera.ts";
import { datasetCsv } from "../../../analysis/tables/rows/dataset.ts";
import { download } from "../../../analysis/plot/browser/download.ts";
import { NO_LAYOUT } from "../../bring-in/layout.ts";
import type { Answers, Source } from "../../bring-in/types.ts";
import { Segments } from "../../controls/choices.tsx";
import { ClipView } from "./clip-view.tsx";
import { changeClip, clips, held, keptTracks, shown } from "./clips.ts";
import { EXAMPLE, Example } from "./example.tsx";
import "./video.css";

interface FilmsProps {
  plank: PlankSize;
  /** The controls of that size. */
  size: ComponentChildren;
  onTracks: (sources: Source[], answers: Answers) => void;
}

function FilmDialog({ plank: { length, width }, size, onTracks }: FilmsProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const [all, plank] = [clips.value ?? [], { length, width }];
  const clip = all.find(({ key }) => key === shown.value);
  const kept = all.map((each) => keptTracks(each, plank));
  const next = all.find((each) => !each.found && each !== clip && held.has(each.key));
  const close = <button onClick={() => dialog.current?.close()}>Close</button>;
  const fit = (): void => {
    const sources = kept.flatMap((tracks, i): Source[] =>
      tracks.length > 0 ? [[all[i].name, datasetCsv(trackRows(tracks))]] : [],
    );
    dialog.current?.close();
    onTracks(sources, { ...NO_LAYOUT, markedOn: plank });
  };
  const remove = (): void => {
    if (clip?.found && !confirm(`Remove ${clip.name} and its tracks from this list?`)) return;
    clips.value = all.filter((each) => each !== clip);
    shown.value = clips.value.at(0)?.key;
  };
  return (
    <dialog
      ref={dialog}
      class="layout-dialog films"
      aria-label="Track a film"
      onClose={() => (shown.value = undefined)}
    >
      <div>
        <h2>{clip?.name ?? EXAMPLE}</h2>
        {!clip && <Example>{close}</Example>}
        {clip && all.length > 1 && (
          <Segments
            label="Film"
            value={clip.key}
            choices={Object.fromEntries(
              all.map(({ key, name, found }) => [key, found ? `${name} ✓` : name]),
            )}
            onChange={(key) => (shown.value = key)}
          />
        )}
        {clip && (
          <ClipView
            key={clip.key}
            {...{ clip, plank, size }}
            earlier={all.findLast(({ found }) => found)?.corners}
            onChange={(changes) => changeClip(clip.key, changes)}
          >
            {clip.found && next && (
              <button class="primary" onClick={() => (shown.value = next.key)}>
                Next film
              </button>
            )}
            {kept.flat().length > 0 && (
              <button class={next ? undefined : "primary"} onClick={fit}>
                Fit {showCount(kept.flat().length, "track")}
              </button>
            )}
            {clip.found && (
              <button
                onClick={() =>
                  download(
                    "tracks.csv",
                    [datasetCsv(trackRows(keptTracks(clip, plank)))],
                    "text/csv",
                  )
                }
              >
                Download tracks
              </button>
            )}
            <button onClick={remove}>Remove this film</button>
            {close}
          </ClipView>
        )}
      </div>
    </dialog>
  );
}

export function Films(props: FilmsProps): JSX.Element {
  const all = clips.value ?? [];
  const isOpen = shown.value === EXAMPLE || all.some(({ key }) => key === shown.value);
  return (
    <div class="toolbar">
      {all.length > 0 && (
        <button onClick={() => (shown.value = all[0].key)}>{showCount(all.length, "film")}…</button>
      )}
      <button onClick={() => (shown.value = EXAMPLE)}>Try a drawn film</button>
      {isOpen && <FilmDialog {...props} />}
    </div>
  );
}
