// A plank in its cradle, and the weights.

import * as THREE from "three";
import type { Board } from "../../../../../analysis/features/games/rules/rule-set.ts";
import { FACTS } from "../../../../../analysis/model/equipment/facts.ts";
import { inches } from "../../../../../analysis/model/units.ts";
import type { Model, Relief } from "./model.ts";
import { box, lathe, matte, type Span } from "./shapes.ts";

/** The plank's four sides, which follow its surface when that is exaggerated. */
function skirt({ length, width }: Board, relief: Relief, floor: number): THREE.Mesh {
  const corners = [
    [0, -width / 2],
    [length, -width / 2],
    [length, width / 2],
    [0, width / 2],
    [0, -width / 2],
  ];
  const steps = 24;
  const geometry = new THREE.PlaneGeometry(1, 1, 4 * steps, 1).toNonIndexed();
  const { position, uv } = geometry.attributes;
  for (let i = 0; i < position.count; i++) {
    const around = 4 * uv.getX(i);
    const side = Math.min(3, Math.floor(around));
    const [x, y] = [0, 1].map((axis) =>
      THREE.MathUtils.lerp(corners[side][axis], corners[side + 1][axis], around - side),
    );
    position.setXYZ(i, x, uv.getY(i) > 0.5 ? relief(x, y) : floor, -y);
  }
  geometry.computeVertexNormals();
  return new THREE.Mesh(
    geometry,
    new THREE.MeshLambertMaterial({ color: "#c99d5f", side: THREE.DoubleSide }),
  );
}

const GUTTER_DEPTH = FACTS.plankThickness.value;

function cradle({ length, width }: Board): THREE.Object3D[] {
  const walnut = new THREE.MeshPhongMaterial({ color: "#5b3119", shininess: 40 });
  const rail = inches(1.5);
  const end = (FACTS.cradleLength.value - FACTS.plankLength.value) / 2 - rail;
  const side = width / 2 + FACTS.gutter.value;
  const [top, base] = [inches(1.2), -GUTTER_DEPTH - inches(4)];
  const ground = top - FACTS.cradleHeight.value;
  const long: Span = [-end - rail, length + end + rail];
  const legs = [0.12, 0.5, 0.88].flatMap((share) => {
    const x = share * length;
    return [
      box(walnut, [x - 0.08, x + 0.08], [ground, base], [0.06 - side, side - 0.06]),
      box(walnut, [x - 0.13, x + 0.13], [ground, ground + 0.06], [-side, side]),
    ];
  });
  return [
    box(matte("#1f3a2e"), [-end, length + end], [base, -GUTTER_DEPTH], [-side, side]),
    ...[1, -1].map((sign) => box(walnut, long, [base, top], [sign * side, sign * (side + rail)])),
    box(walnut, [long[0], -end], [base, top], [-side, side]),
    box(walnut, [length + end, long[1]], [base, top], [-side, side]),
    ...legs,
    box(
      new THREE.MeshBasicMaterial({ color: "#2a2521" }),
      [-30, 40],
      [ground - 0.01, ground],
      [-30, 30],
    ),
    box(
      new THREE.MeshBasicMaterial({ color: "#3a2524" }),
      [-1, length + 1],
      [ground, ground + 0.01],
      [-1.1, 1.1],
    ),
  ];
}

const weight: Model["piece"] = (radius, paint) => {
  const chrome = new THREE.MeshStandardMaterial({
    color: "#b9bec6",
    metalness: 1,
    roughness: 0.12,
    envMapIntensity: 0.55,
  });
  const base = FACTS.baseRadius.value;
  const height = FACTS.weightHeight.value;
  const body = [
    [base, 0],
    [0.99 * radius, 0.4 * height],
    [radius, 0.5 * height],
    [0.99 * radius, 0.6 * height],
    [base, 0.97 * height],
    [0.96 * base, height],
    [0.7 * radius, height],
  ];
  const cap = [
    [0.72 * radius, 0.98 * height],
    [0.69 * radius, 1.06 * height],
    [0.4 * radius, 1.1 * height],
    [0, 1.11 * height],
  ];
  return { parts: [lathe(body, chrome), lathe(cap, paint)], top: 1.12 * height };
};

export const PLANK_MODEL: Model = {
  surroundings: (board, relief) => [skirt(board, relief, -GUTTER_DEPTH), ...cradle(board)],
  piece: weight,
  fall: { depth: GUTTER_DEPTH, tip: 0.7 },
  haze: { colour: "#15161a", near: 7, far: 15 },
  camera: { behind: 1.05, halt: 1.55, height: [0.62, 0.72], ahead: [2.1, 1.15] },
};
