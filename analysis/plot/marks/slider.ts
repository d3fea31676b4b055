// A slider of time: a dot for each weight, moving along the line that it leaves.

import { InputError } from "../../model/input-error.ts";
import type { Dataset } from "../chart.ts";
import { type Graphic, isRowMark, type RowMark } from "./graphic.ts";
import { valuesOf } from "./traces.ts";

const STEPS = 100;

type Moment = [time: number, x: number, y: number];

/** Each of a mark's lines, timed from its own start. */
function tracksOf(mark: RowMark, { x, y }: Graphic, dataset: Dataset): Moment[][] {
  const [times, xs, ys] = [mark.time, mark.x ?? x.field, mark.y ?? y.field].map((channel) =>
    valuesOf(channel, mark, dataset),
  );
  const tracks: Moment[][] = [];
  let start = NaN;
  times.forEach((time, i) => {
    if (Number.isNaN(start)) tracks.push([]);
    if (Number.isNaN(start + time)) start = time;
    if (!Number.isNaN(time)) tracks.at(-1)?.push([time - start, xs[i], ys[i]]);
  });
  return tracks.filter(({ length }) => length > 0);
}

function placeAt(track: Moment[], time: number, axis: 1 | 2): number {
  const next = track.findIndex(([at]) => at > time);
  if (next < 0) return track[track.length - 1][axis];
  const [from, to] = [track[next - 1], track[next]];
  return from[axis] + ((to[axis] - from[axis]) * (time - from[0])) / (to[0] - from[0]);
}

export function withTimeSlider(graphic: Graphic, dataset: Dataset): Graphic {
  const moving = graphic.marks
    .filter(isRowMark)
    .filter(({ mark, time, on }) => mark === "line" && time && !on)
    .map((mark) => ({ mark, tracks: tracksOf(mark, graphic, dataset) }));
  const end = Math.max(
    0,
    ...moving.flatMap(({ tracks }) => tracks.map((track) => track[track.length - 1][0])),
  );
  if (end === 0) throw new InputError("nothing in this figure moves in time", "slider");
  const times = Array.from({ length: STEPS + 1 }, (_, step) => (end * step) / STEPS);
  const dots = times.flatMap((time, step) =>
    moving.map(({ mark: { name, member, colour = "ink" }, tracks }): RowMark => {
      const [x, y] = ([1, 2] as const).map((axis) =>
        tracks.map((track) => placeAt(track, time, axis)),
      );
      return {
        mark: "points",
        name,
        member,
        colour,
        x,
        y,
        step,
        symbol: "circle",
        size: 5,
        isUnlisted: true,
      };
    }),
  );
  const steps = times.map((time) => `${time.toFixed(end < 1 ? 3 : 2)} s`);
  return {
    ...graphic,
    marks: [...graphic.marks, ...dots],
    slider: { label: "Time", steps, seconds: end / STEPS },
  };
}
