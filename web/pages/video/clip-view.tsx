// One film: mark its corners, watch it be tracked, and look through what was found.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { showCount } from "../../../analysis/model/quantity.ts";
import type { PlankSize } from "../../../analysis/tables/read/tracks/camera.ts";
import { faultOf } from "../../app/fault.ts";
import { CornerPicker } from "../../bring-in/corner-picker.tsx";
import { typedLayout } from "../../bring-in/layout.ts";
import { Notes } from "../../bring-in/questions.tsx";
import { Tick } from "../../controls/choices.tsx";
import { TextField } from "../../controls/fields.tsx";
import { Problem } from "../../controls/problem.tsx";
import { held, track, type Clip } from "./clips.ts";
import { Overlay } from "./overlay.tsx";
import { useStill } from "./use-still.ts";

interface ClipViewProps {
  clip: Clip;
  plank: PlankSize;
  /** The controls of the plank's size. */
  size?: ComponentChildren;
  /** The corners of another film, which serve again if the camera did not move. */
  earlier?: Clip["corners"];
  onChange: (changes: Partial<Clip>) => void;
  /** The ways on, for the bar at the foot. */
  children: ComponentChildren;
}

const NO_TRACKS: never[] = [];

export function ClipView({
  clip,
  plank,
  size,
  earlier,
  onChange,
  children,
}: ClipViewProps): JSX.Element {
  const { key, corners, fps, struck } = clip;
  const own = held.get(key);
  const [run, setRun] = useState<{ stop: AbortController; found?: Clip["found"] }>();
  const [seconds, setSeconds] = useState(0);
  // Set while the corners are being marked again, with the fault if tracking failed.
  const [marking, setMarking] = useState<{ error?: unknown }>();
  const found = run ? run.found : marking ? undefined : clip.found;
  const { still, error: unread } = useStill(own?.file, run?.found?.seconds ?? seconds);
  useEffect(() => () => run?.stop.abort(), [run?.stop]);

  const start = async (): Promise<void> => {
    if (!own || !still) return;
    const [stop, { length, width }] = [new AbortController(), plank];
    const views: typeof own.views = [];
    let latest: Clip["found"];
    setRun({ stop });
    setSeconds(0);
    setMarking(undefined);
    try {
      await track(
        own.file,
        { corners, fps, length, width },
        ({ views: more, ...progress }) => {
          own.views = views;
          views.push(...more);
          setRun({
            stop,
            found: (latest = { ...progress, plank: { length, width }, view: views[0][1] }),
          });
        },
        stop.signal,
      );
      onChange({ found: latest, struck: [] });
    } catch (error) {
      setMarking({ error });
    }
    setRun(undefined);
  };
  const strike = (name: string): void =>
    onChange({
      struck: struck.includes(name) ? struck.filter((each) => each !== name) : [...struck, name],
    });

  const view =
    own?.views.findLast(([from]) => from <= (still?.seconds ?? 0) + 1e-3)?.[1] ?? found?.view;
  const problem = marking?.error ?? unread;

  return (
    <>
      {!own && (
        <p class="notice">
          The film itself is not stored. To see it here, drop it on the page again.
        </p>
      )}
      {!own || still || unread ? null : <p aria-busy>Opening the film…</p>}
      {still && !found && !run && (
        <>
          {size}
          <CornerPicker
            tracks={NO_TRACKS}
            still={still}
            corners={corners}
            onChange={(next) => onChange({ corners: next })}
          />
          <TextField
            label="Frames a second"
            help="Only for slow motion that does not say how fast it was taken"
            placeholder="as filmed"
            text={String(fps ?? "")}
            onText={(text) => onChange({ fps: typedLayout("fps", text).fps })}
          />
        </>
      )}
      {found && still && !run && (
        <label class="scrubber">
          Time
          <input
            type="range"
            max={still.duration}
            step={1 / 30}
            value={seconds}
            onInput={(event) => setSeconds(event.currentTarget.valueAsNumber)}
          />
          {(still.seconds * found.clock).toFixed(2)} s
        </label>
      )}
      {found && (
        <div class="review">
          {still && view && <Overlay {...{ still, view, found, struck }} onStrike={strike} />}
          <div role="group" aria-label="Tracks to fit">
            {found.tracks.map(({ name, t }) => (
              <Tick
                key={name}
                label={`Track ${name}, ${t[0].toFixed(1)} to ${t[t.length - 1].toFixed(1)} s`}
                value={!struck.includes(name)}
                onChange={() => strike(name)}
              />
            ))}
          </div>
        </div>
      )}
      <Notes notes={found?.notes ?? []} />
      <div class="outcome-bar">
        <Problem text={problem ? `${clip.name}: ${faultOf(problem).problem}.` : undefined} />
        <div class="toolbar">
          {run && (
            <>
              <progress aria-label="Progress" value={found?.seconds ?? 0} max={still?.duration} />
              <button onClick={() => run.stop.abort()}>Stop</button>
            </>
          )}
          {still && !found && !run && (
            <button class="primary" disabled={corners.length < 4} onClick={() => void start()}>
              Track the weights
            </button>
          )}
          {still && !found && corners.length === 0 && earlier && (
            <button onClick={() => onChange({ corners: earlier })}>
              Use the last film's corners
            </button>
          )}
          {!run && children}
          {still && found && !run && (
            <button
              onClick={() => {
                setSeconds(0);
                setMarking({});
              }}
            >
              Move the corners
            </button>
          )}
          <span role="status">{found && `${showCount(found.tracks.length, "track")} found.`}</span>
        </div>
      </div>
    </>
  );
}
