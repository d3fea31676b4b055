// The table from above, with the far end at the top, on a plain canvas: the inset of the scoring end,
// and all of it without WebGL.

import type { Board } from "../../../../analysis/features/games/rules/rule-set.ts";
import type { Place } from "../../../../analysis/model/shot/weights.ts";
import { paintSurface, write } from "./paint.ts";
import {
  type CameraName,
  isOverhead,
  lookOf,
  PAINTS,
  type Scene,
  scoringEnd,
  type Stage,
} from "./scene.ts";

/** Around the surface, in radii: room for a hanger, and for the gutter. */
const MARGIN = 2.4;
/** At true scale a whole plank is a sliver, so it is widened to as much as this share of its length. */
const SLIMMEST = 0.7;
/** CSS pixels. */
const CAPTION = 18;

export interface FlatStage extends Stage {
  placeAt(event: MouseEvent): Place;
}

interface View {
  /** From metres to CSS pixels. */
  matrix: DOMMatrix;
  /** CSS pixels to the metre, across. */
  scale: number;
  /** How many times too wide the surface is drawn. */
  stretch: number;
}

function viewOf(board: Board, isWhole: boolean, w: number, h: number): View {
  const { length, width } = board;
  const margin = MARGIN * board.equipment.radius;
  const widest = w / (width + 2 * margin);
  const along = Math.min(
    widest,
    isWhole ? (h - 2 * CAPTION) / length : h / (length - scoringEnd(board) + margin),
  );
  const room = Math.min(widest / along, (SLIMMEST * length) / width);
  const stretch = isWhole ? Math.max(1, Math.floor(room)) : 1;
  const top = isWhole ? CAPTION : along * margin;
  const scale = along * stretch;
  return {
    matrix: new DOMMatrix([0, -along, -scale, 0, w / 2, top + along * length]),
    scale,
    stretch,
  };
}

export function flatStage(canvas: HTMLCanvasElement, board: Board): FlatStage {
  const { radius } = board.equipment;
  const { ink, rim } = lookOf(board);
  const backdrop = document.createElement("canvas");
  let view = viewOf(board, false, 1, 1);
  let painted = "";

  function layOut(isWhole: boolean): void {
    const { clientWidth: w, clientHeight: h } = canvas;
    const layout = [isWhole, w, h, devicePixelRatio].join();
    const pen = backdrop.getContext("2d");
    if (layout === painted || !pen) return;
    painted = layout;
    view = viewOf(board, isWhole, w, h);
    backdrop.width = canvas.width = w * devicePixelRatio;
    backdrop.height = canvas.height = h * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = '12px "Inter Variable", system-ui, sans-serif';
    pen.textAlign = "center";
    pen.fillStyle = "#ffffff";
    if (view.stretch > 1) pen.fillText(`Width drawn ×${String(view.stretch)}`, w / 2, h - 5);
    pen.setTransform(pen.getTransform().multiply(view.matrix));
    paintSurface(pen, board, view.stretch);
  }

  function draw(scene: Scene, camera: CameraName): void {
    const { figurines, aids } = scene;
    const pen = canvas.getContext("2d");
    if (!pen || canvas.clientWidth === 0 || canvas.clientHeight === 0) return;
    layOut(!isOverhead(camera, scene));
    pen.resetTransform();
    pen.globalAlpha = 1;
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(backdrop, 0, 0);
    pen.setTransform(new DOMMatrix().scale(devicePixelRatio).multiply(view.matrix));
    const disc = ({ x, y }: Place, size: number, fill: string, outline = "transparent"): void => {
      pen.beginPath();
      pen.ellipse(x, y, size * radius * view.stretch, size * radius, 0, 0, 2 * Math.PI);
      pen.fillStyle = fill;
      pen.fill();
      pen.save();
      pen.resetTransform();
      pen.lineWidth = Math.max(1, 0.09 * radius * view.scale * devicePixelRatio);
      pen.strokeStyle = outline;
      pen.stroke();
      pen.restore();
    };
    // Marks that would run together along a shortened surface are thinned.
    const spaced = (marks: Place[] = []): Place[] => marks.filter((_, i) => i % view.stretch === 0);
    for (const pip of spaced(aids?.pips)) disc(pip, 0.17, "#ffffff", "#00000055");
    for (const dot of spaced(aids?.ghost)) disc(dot, 0.12, ink);
    for (const end of aids?.ends ?? []) disc(end, 0.96, "#ffffff40", ink);
    for (const figurine of figurines) {
      const { colour, fall = 0, label, x, y } = figurine;
      pen.globalAlpha = 1 - 0.5 * fall;
      disc(figurine, 0.96, rim.fill ?? PAINTS[colour], rim.outline);
      disc(figurine, 0.72, PAINTS[colour]);
      if (!label) continue;
      const across = (label.length > 1 ? 0.9 : 1.25) * radius;
      const lettering = { text: label, x, y, across, along: across * view.stretch };
      write(pen, { ...lettering, colour: colour === "yellow" ? "#000000" : "#ffffff" });
    }
  }

  return {
    draw,
    metresPerPixel: () => 1 / view.scale,
    placeAt: ({ offsetX, offsetY }) =>
      view.matrix.inverse().transformPoint({ x: offsetX, y: offsetY }),
  };
}
