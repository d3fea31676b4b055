// A court on its deck, the discs, and the cue.

import * as THREE from "three";
import type { Board } from "../../../../../analysis/features/games/rules/rule-set.ts";
import { COURT } from "../../../../../analysis/model/equipment/facts.ts";
import { FOOT, inches } from "../../../../../analysis/model/units.ts";
import type { Model, Relief } from "./model.ts";
import { box, lathe, matte, type Span } from "./shapes.ts";

/** The court's side lines and baselines, its standing areas, and the deck around it. */
function apron({ length, width }: Board, relief: Relief): THREE.Object3D[] {
  const lowest = Math.min(
    0,
    ...[0, length].flatMap((x) => [-width / 2, 0, width / 2].map((y) => relief(x, y))),
  );
  const [standing, line] = [inches(78), COURT.lineWidth.value / 2];
  const below = (by: number): Span => [lowest - by - 0.02, lowest - by];
  return [
    box(matte("#f4f1e6"), [-line, length + line], below(0.002), [
      -width / 2 - line,
      width / 2 + line,
    ]),
    box(matte("#2a6049"), [-standing, length + standing], below(0.005), [
      -width / 2 - line,
      width / 2 + line,
    ]),
    box(matte("#a9553f"), [-standing - 0.6, length + standing + 0.6], below(0.01), [
      -width / 2 - 0.6,
      width / 2 + 0.6,
    ]),
    box(matte("#b9ae98"), [-80, 100], below(0.02), [-80, 80]),
  ];
}

const disc: Model["piece"] = (radius, paint) => {
  const height = inches(0.9);
  const profile = [
    [0.95 * radius, 0],
    [radius, 0.2 * height],
    [radius, 0.8 * height],
    [0.95 * radius, height],
    [0.75 * radius, height],
    [0.68 * radius, 0.75 * height],
    [0, 0.75 * height],
  ];
  return { parts: [lathe(profile, paint)], top: 0.76 * height };
};

/** Its fork is around the origin, and its handle behind. */
function cue(radius: number): THREE.Group {
  const metal = new THREE.MeshStandardMaterial({
    color: "#d9dde2",
    metalness: 0.7,
    roughness: 0.35,
  });
  const fork = new THREE.Mesh(
    new THREE.TorusGeometry(1.12 * radius, 0.009, 8, 24, 0.8 * Math.PI),
    metal,
  );
  fork.geometry
    .rotateZ(0.6 * Math.PI)
    .rotateX(Math.PI / 2)
    .translate(0, 0.012, 0);
  const shaft = new THREE.Mesh(new THREE.CylinderGeometry(0.011, 0.009, 6 * FOOT, 12), metal);
  shaft.geometry
    .translate(0, 3 * FOOT, 0)
    .rotateZ(1.15)
    .translate(-1.12 * radius, 0.015, 0);
  return new THREE.Group().add(fork, shaft);
}

export const COURT_MODEL: Model = {
  surroundings: apron,
  piece: disc,
  cue,
  fall: { depth: 0, tip: 0 },
  haze: { colour: "#cfe0ea", near: 26, far: 70 },
  camera: { behind: 3.6, halt: 6.2, height: [2.2, 2.2], ahead: [7.2, 4.4] },
};
