// How a surface, its surroundings and its pieces are built in three dimensions, at true size.
// The world has X along the surface, Y up, and Z to the shooter's right.

import type { Material, Object3D } from "three";
import type { Board } from "../../../../../analysis/features/games/rules/rule-set.ts";

/** The surface's height as drawn. */
export type Relief = (x: number, y: number) => number;

export interface Model {
  surroundings(board: Board, relief: Relief): Object3D[];
  /** A piece's body, and its height where the mark that shows its turning lies. */
  piece(radius: number, paint: Material): { parts: Object3D[]; top: number };
  /** What pushes a piece, if anything does. */
  cue?: (radius: number) => Object3D;
  /** How far a piece drops when it leaves the surface, and how far it tips on the way, in radians. */
  fall: { depth: number; tip: number };
  haze: { colour: string; near: number; far: number };
  /** Pairs are at the shooter's end, and where a following camera halts. */
  camera: {
    behind: number;
    /** From the far end. */
    halt: number;
    height: readonly [number, number];
    /** To the place that it looks at. */
    ahead: readonly [number, number];
  };
}
