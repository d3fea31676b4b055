// The plank's four corners, marked on the tracks or on a still from the video.

import type { JSX, TargetedMouseEvent } from "preact";
import { useMemo, useState } from "preact/hooks";
import { extent } from "../../analysis/maths/lists.ts";
import { CORNER_NAMES, cornersOf, type Point } from "../../analysis/tables/read/tracks/corners.ts";
import { Segments } from "../controls/choices.tsx";
import { TextField } from "../controls/fields.tsx";
import { FileButton } from "../controls/file-button.tsx";
import type { Attempt } from "./attempt.ts";

export interface Still {
  url: string;
  width: number;
  height: number;
}

interface CornerPickerProps {
  tracks: Attempt["positions"];
  still: Still | undefined;
  corners: readonly Point[];
  /** Takes a still. A film's corners need none. */
  onFiles?: (files: File[]) => Promise<void>;
  onChange: (corners: readonly Point[]) => void;
}

const MAX_DOTS = 5000;
/** Room around the tracks for the corners, as a share of their longer side. */
const MARGIN = 0.4;
/** The share of the picture's longer side that the magnifier shows. */
const LENS = 1 / 24;
const ZOOMS = { "1×": "1×", "3×": "3×", "8×": "8×" };

function boxOf(dots: readonly Point[], still: Still | undefined): number[] {
  if (still) return [0, 0, still.width, still.height];
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => extent(dots.map((dot) => dot[axis])));
  const margin = MARGIN * (Math.max(right - left, bottom - top) || 1);
  return [left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin];
}

function pointOf({ clientX, clientY, currentTarget }: TargetedMouseEvent<SVGSVGElement>): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    currentTarget.getScreenCTM()?.inverse(),
  );
  return [Number(x.toPrecision(5)), Number(y.toPrecision(5))];
}

export function CornerPicker({
  tracks,
  still,
  corners,
  onFiles,
  onChange,
}: CornerPickerProps): JSX.Element {
  const [zoom, setZoom] = useState<keyof typeof ZOOMS>("1×");
  const [pointer, setPointer] = useState<Point>();
  const dots = useMemo(() => {
    const all = tracks.flatMap(({ x, y }) => x.map((u, i): Point => [u, y[i]]));
    return all.filter((_, i) => i % Math.ceil(all.length / MAX_DOTS) === 0);
  }, [tracks]);
  const box = boxOf(dots, still);
  const [left, top, width, height] = box;
  const mark = (point: Point): void => {
    const distances = corners.map(([u, v]) => Math.hypot(u - point[0], v - point[1]));
    const nearest = distances.indexOf(Math.min(...distances));
    onChange(corners.length < 4 ? [...corners, point] : corners.with(nearest, point));
  };
  const percent = (share: number): string => `${String(100 * share)}%`;
  const times = parseInt(zoom);
  const lens = LENS * Math.max(width, height);
  const drawing = (
    <>
      {still && <image href={still.url} width={still.width} height={still.height} />}
      <path d={dots.map(([u, v]) => `M${String(u)} ${String(v)}h0`).join("")} />
      <polyline points={[...corners, ...(corners.length === 4 ? [corners[0]] : [])].join(" ")} />
    </>
  );
  return (
    <>
      <p role="status">
        {corners.length < 4 ? (
          <>
            Click corner {corners.length + 1} of the plank: the{" "}
            <b>{CORNER_NAMES[corners.length]}</b>.
          </>
        ) : (
          "A click moves the nearest corner."
        )}{" "}
        <span class="hint">
          {!onFiles
            ? "Left and right are as the shooter sees them."
            : still
              ? "The tracks should lie on the plank. If not, they are not in this picture's pixels."
              : "For tracks in pixels, drop a still from the video here: it shows where the corners are."}
        </span>
      </p>
      <div class="toolbar">
        {onFiles && <FileButton onFiles={onFiles}>Open a still</FileButton>}
        <Segments label="Zoom" value={zoom} choices={ZOOMS} onChange={setZoom} />
        <button disabled={corners.length === 0} onClick={() => onChange([])}>
          Clear the corners
        </button>
      </div>
      <div
        class="scroller corner-picker"
        tabIndex={0}
        role="group"
        aria-label={onFiles ? "The tracks as the file has them" : "The film's first frame"}
      >
        {still && pointer && (
          <div class={pointer[1] < top + height / 2 ? "magnifier low" : "magnifier"}>
            <svg
              viewBox={[...pointer.map((at) => at - lens / 2), lens, lens].join(" ")}
              aria-hidden="true"
            >
              {drawing}
              <circle cx={pointer[0]} cy={pointer[1]} r={lens / 40} />
            </svg>
          </div>
        )}
        <div
          style={{
            width: `calc(${String(times)} * min(100%, var(--tall) * ${String(width / height)}))`,
          }}
        >
          <svg
            viewBox={box.join(" ")}
            aria-hidden="true"
            onClick={(event) => mark(pointOf(event))}
            onMouseMove={(event) => setPointer(pointOf(event))}
            onMouseLeave={() => setPointer(undefined)}
          >
            {drawing}
          </svg>
          {corners.map(([u, v], i) => (
            <span
              key={i}
              style={{ left: percent((u - left) / width), top: percent((v - top) / height) }}
            >
              <b>{i + 1}</b>
            </span>
          ))}
        </div>
      </div>
      <TextField
        label="Corners"
        help={`U,V of each in turn: ${CORNER_NAMES.join(", ")}`}
        isWide
        text={corners.join(" ")}
        onText={(text) => onChange(text.trim() === "" ? [] : cornersOf(text))}
      />
    </>
  );
}
