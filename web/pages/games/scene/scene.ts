// What is on the table at one moment. The 3D stage and the flat one both draw this.

import type { Board, Colour } from "../../../../analysis/features/games/rules/rule-set.ts";
import type { Equipment } from "../../../../analysis/model/equipment/equipment.ts";
import type { Place } from "../../../../analysis/model/shot/weights.ts";
import { COURT_LOOK } from "./looks/court.ts";
import type { Look } from "./looks/look.ts";
import { PLANK_LOOK } from "./looks/plank.ts";

export const CAMERAS = { follow: "Follow", end: "Shooter", overhead: "Overhead" };
export type CameraName = keyof typeof CAMERAS;

export const PAINTS: Record<Colour, string> = {
  red: "#c8281e",
  blue: "#1c5fc4",
  yellow: "#f2c21b",
  black: "#1b1c20",
};

export interface Figurine extends Place {
  colour: Colour;
  /** About its own axis. */
  turn: number;
  /** Set once it has left the surface: how far it has fallen, from 0 to 1. */
  fall?: number;
  /** Its points, when the frame is judged. */
  label?: string;
}

export interface Aids {
  /** Evenly spaced along the simulated paths, and where each piece that moves would end. */
  ghost: Place[];
  ends: Place[];
  /** Along the straight line of aim. */
  pips: Place[];
}

export interface Scene {
  figurines: Figurine[];
  aids?: Aids;
  /** The piece about to be shot, or just shot, and its heading. */
  shot?: Place & { angle: number; secondsGone: number };
  /** What a following camera watches: how far along the action is. */
  focus: number;
  isJudging: boolean;
}

export interface Stage {
  draw(scene: Scene, camera: CameraName): void;
  /** How far to the shooter's right a drag of one CSS pixel moves the piece, as last drawn. */
  metresPerPixel(): number;
}

const LOOKS: Record<Equipment["noun"], Look> = { plank: PLANK_LOOK, court: COURT_LOOK };

export function lookOf({ equipment }: Board): Look {
  return LOOKS[equipment.noun];
}

/** Where the stretch that is judged begins. */
export function scoringEnd(board: Board): number {
  return Math.max(0, board.length - lookOf(board).scoringWidths * board.width);
}

/** Whether a camera shows just the scoring end, from above. */
export function isOverhead(camera: CameraName, { isJudging }: Scene): boolean {
  return camera === "overhead" || (camera === "follow" && isJudging);
}
