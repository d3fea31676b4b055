// A drawn film to try the tracker on. It is fitted here, and leaves the user's table and shots alone.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { findingRows, runFit } from "../../../analysis/features/fit/index.ts";
import { showLength } from "../../../analysis/model/quantity.ts";
import { units } from "../../app/preferences.ts";
import { pool, useRun } from "../../app/use-study.ts";
import { Problem } from "../../controls/problem.tsx";
import { Tiles } from "../../controls/tiles.tsx";
import { ClipView } from "./clip-view.tsx";
import { held, keptTracks, type Clip } from "./clips.ts";
import drawn from "./example.json" with { type: "json" };

const { corners, table } = drawn;

export const EXAMPLE = "A drawn film";

export function Example({ children }: { children: ComponentChildren }): JSX.Element {
  const [clip, setClip] = useState<Clip>();
  const { length, width, mu, crown, tilt } = table;
  const opened = useRun(EXAMPLE, async () => {
    const film = await (await fetch(new URL("./example.webm", import.meta.url))).blob();
    held.set(EXAMPLE, { file: new File([film], EXAMPLE), views: [] });
    setClip({ key: EXAMPLE, name: EXAMPLE, corners: corners.map(([u, v]) => [u, v]), struck: [] });
  });
  const tracks = clip ? keptTracks(clip, table) : [];
  const { result, fault } = useRun(JSON.stringify(tracks), async (options) =>
    tracks.length > 0 ? runFit(pool, { tracks, shot: { length, width } }, options) : undefined,
  );
  return (
    <>
      <p class="notice">
        This film is drawn, not filmed, on a plank with μ {mu}, a crown of{" "}
        {showLength(crown, units.value)} and a tilt of {tilt}. Its corners are marked already.
        Nothing here changes your table.
      </p>
      {result && <Tiles tiles={findingRows(result, units.value)} />}
      <Problem text={(opened.fault ?? fault)?.message} />
      {clip && (
        <ClipView
          clip={clip}
          plank={table}
          onChange={(changes) => setClip((now) => now && { ...now, ...changes })}
        >
          {children}
        </ClipView>
      )}
    </>
  );
}
