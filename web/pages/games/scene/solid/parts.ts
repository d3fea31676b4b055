// What every surface has: its painted top, pieces, and the labels on them.

import * as THREE from "three";
import type { Board, Colour } from "../../../../../analysis/features/games/rules/rule-set.ts";
import { paintSurface } from "../paint.ts";
import { PAINTS, scoringEnd } from "../scene.ts";
import type { Model, Relief } from "./model.ts";
import { decal, flatRing, type Span } from "./shapes.ts";

/** A stretch of the surface, with the far end at the picture's right. */
function picture(board: Board, [from, to]: Span, pixels: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  const { width } = board;
  canvas.width = pixels;
  canvas.height = Math.min(pixels, Math.max(256, Math.round((pixels * width) / (to - from))));
  const [along, across] = [pixels / (to - from), canvas.height / width];
  const pen = canvas.getContext("2d");
  pen?.setTransform(along, 0, 0, -across, -from * along, canvas.height / 2);
  if (pen) paintSurface(pen, board);
  return canvas;
}

function surfacePart(board: Board, [from, to]: Span, relief: Relief): THREE.Mesh {
  const geometry = new THREE.PlaneGeometry(to - from, board.width, 48, 16);
  geometry.rotateX(-Math.PI / 2).translate((from + to) / 2, 0, 0);
  const { position } = geometry.attributes;
  for (let i = 0; i < position.count; i++)
    position.setY(i, relief(position.getX(i), -position.getZ(i)));
  geometry.computeVertexNormals();
  const map = new THREE.CanvasTexture(picture(board, [from, to], from === 0 ? 4096 : 2048));
  map.colorSpace = THREE.SRGBColorSpace;
  map.anisotropy = 8;
  // With no gloss, the markings keep their contrast from any angle.
  return new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ map }));
}

/** The scoring end has a picture of its own, sharp enough to judge by. */
export function surfaceParts(board: Board, relief: Relief): THREE.Mesh[] {
  const seam = scoringEnd(board);
  const end = surfacePart(board, [seam, board.length], relief);
  return seam > 0 ? [end, surfacePart(board, [0, seam], relief)] : [end];
}

export function pieceOf(model: Model, radius: number, colour: Colour): THREE.Group {
  const paint = new THREE.MeshPhongMaterial({
    color: PAINTS[colour],
    shininess: 90,
    specular: "#222222",
  });
  const { parts, top } = model.piece(radius, paint);
  // A mark off the centre shows it turning.
  const mark = new THREE.Mesh(
    new THREE.BoxGeometry(0.3 * radius, 0.001, 0.07 * radius),
    decal("#ffffff", 0.85),
  );
  mark.position.set(0.42 * radius, top, 0);
  const shadow = new THREE.Mesh(flatRing(0.85 * radius, 1.02 * radius), decal("#000000", 0.3));
  return new THREE.Group().add(shadow, ...parts, mark);
}

export function labelSprite(text: string): THREE.Sprite {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = 128;
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.font = `700 ${text.length > 2 ? "62" : "88"}px "Inter Variable", system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.lineJoin = "round";
    pen.lineWidth = 10;
    pen.fillStyle = "#ffffff";
    pen.strokeText(text, 64, 92);
    pen.fillText(text, 64, 92);
  }
  return new THREE.Sprite(
    new THREE.SpriteMaterial({ map: new THREE.CanvasTexture(canvas), depthTest: false }),
  );
}
