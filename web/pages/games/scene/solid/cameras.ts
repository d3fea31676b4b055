// Where each camera stands, and what it looks at.

import { MathUtils, type PerspectiveCamera } from "three";
import type { Board } from "../../../../../analysis/features/games/rules/rule-set.ts";
import { type CameraName, isOverhead, type Scene, scoringEnd } from "../scene.ts";
import type { Model } from "./model.ts";

const FIELD_OF_VIEW = 36;
/** The share of the scoring end that is seen from overhead. The inset has all of it. */
const CLOSE_UP = 0.75;

export function placeCamera(
  camera: PerspectiveCamera,
  name: CameraName,
  scene: Scene,
  board: Board,
  { behind, halt, height, ahead }: Model["camera"],
): void {
  const { length, width } = board;
  if (isOverhead(name, scene)) {
    // A long lens from high up, so that a weight's rim is seen over the line that it is on.
    const [from, to] = [MathUtils.lerp(length, scoringEnd(board), CLOSE_UP), length + 0.15 * width];
    const span = Math.max(to - from, (1.35 * width) / camera.aspect);
    const above = 12 * width;
    camera.fov = MathUtils.radToDeg(2 * Math.atan(span / 2 / above));
    // The far end is at the top in every view, so that left is always the shooter's left.
    camera.up.set(1, 0, 0);
    camera.position.set(to - span / 2, above, 0);
    camera.lookAt(to - span / 2, 0, 0);
  } else {
    const travel = length + behind - halt;
    // It eases to a halt short of the end, and tips down to see the scoring.
    const progress = name === "follow" ? MathUtils.clamp(scene.focus / (1.12 * travel), 0, 1) : 0;
    const share = Math.sin((Math.PI / 2) * progress);
    const x = Math.min(scene.focus, share * travel) - behind;
    // In a narrow view the angle is across, so that the whole of the near end is seen.
    const half = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)) / Math.min(1, camera.aspect);
    camera.fov = MathUtils.radToDeg(2 * Math.atan(half));
    camera.up.set(0, 1, 0);
    camera.position.set(x, MathUtils.lerp(...height, share), 0);
    camera.lookAt(x + MathUtils.lerp(...ahead, share), 0, 0);
  }
  camera.updateProjectionMatrix();
}
