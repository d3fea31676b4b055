// A film's frame, with the plank and the tracks drawn over it.

import type { JSX } from "preact";
import { frameSizeOf } from "../../../analysis/features/video/film.ts";
import { outlineIn, shownAt, type View } from "../../../analysis/features/video/plank/view.ts";
import type { Clip } from "./clips.ts";
import type { FilmStill } from "./use-still.ts";

interface OverlayProps {
  still: FilmStill;
  view: View;
  found: NonNullable<Clip["found"]>;
  struck: readonly string[];
  onStrike: (name: string) => void;
}

/** s. A track is drawn faintly further than this from the frame. */
const NEAR = 0.25;

export function Overlay({ still, view, found, struck, onStrike }: OverlayProps): JSX.Element {
  const scene = { picture: frameSizeOf(still), plank: found.plank };
  const { width, height } = scene.picture;
  const [shown, now, size] = [
    shownAt(view, scene),
    still.seconds * found.clock,
    Math.max(width, height) / 36,
  ];
  return (
    <svg
      class="overlay"
      viewBox={[0, 0, width, height].join(" ")}
      role="img"
      aria-label="The tracks over the film"
    >
      <image href={still.url} width={width} height={height} />
      <polyline class="outline" points={outlineIn(view, scene).join(" ")} />
      {found.tracks.map((track) => {
        const { name, t } = track;
        const points = shown(track);
        const isNow = now > t[0] - NEAR && now < t[t.length - 1] + NEAR;
        const [u, v] =
          points[isNow ? t.findIndex((time) => time > now - 1e-3) : -1] ?? points[t.length - 1];
        return (
          <g
            key={name}
            class={struck.includes(name) ? "struck" : undefined}
            onClick={() => onStrike(name)}
          >
            <polyline points={points.join(" ")} />
            {isNow && <circle cx={u} cy={v} r={0.8 * size} />}
            <text x={u + 0.9 * size} y={v} font-size={size}>
              {name}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
