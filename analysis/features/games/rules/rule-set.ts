// What a game's rules must say. Each rule is a pure function, and each call comes with its reason.

import type { DiscOutcome } from "../../../engine/contacts/play.ts";
import type { FoulLine } from "../../../model/equipment/markings.ts";
import type { TableName } from "../../../model/equipment/presets.ts";
import type { Equipment } from "../../../model/equipment/equipment.ts";
import type { Setup } from "../../../model/shot/setup.ts";
import type { Place } from "../../../model/shot/weights.ts";
import type { Table } from "../../../model/table.ts";

export type Side = 0 | 1;
export const SIDES = [0, 1] as const;
export type Points = [number, number];
export type Colour = "red" | "blue" | "yellow" | "black";

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** A weight or a disc at rest, as its shooter sees the table. */
export interface Piece extends Place {
  side: Side;
  /** A hanger that fell unstruck, and was put back. */
  isProtected?: boolean;
}

export interface Call {
  points: number;
  reason: string;
}

/** In SI. */
export interface Release {
  offset: number;
  angle: number;
  speed: number;
  spin: number;
}

export interface FrameResult {
  leader: Side;
  points: Points;
}

/** The shooter's end: the head, where the game starts, or the foot. */
export type End = 0 | 1;

/** The plank or court in play, under a game's terms, as the shooter sees it from one end. */
export interface Board {
  rules: RuleSet;
  end: End;
  table: Table;
  setup: Setup;
  equipment: Equipment;
  length: number;
  width: number;
  /** The x at which a piece is let go. */
  start: number;
  foulLine: FoulLine;
  /** The side that gives a handicap. */
  stronger: Side | undefined;
  play(release: Release, resting: readonly Place[]): DiscOutcome[];
  /** The speed that slides a distance on a flat board with the friction at that offset. */
  speedFor(distance: number, offset: number): number;
  /** The speed above which a shot from that offset is a blast. */
  blastSpeed(offset: number): number;
}

/** What a person's controls start at, and how far they go. */
export interface Aiming {
  offset: number;
  /** Of the far end, on a flat board. */
  short: number;
  widestAngle: number;
  /** How far past the far end the hardest useful shot would slide. */
  overrun: number;
}

export interface RuleSet {
  label: string;
  /** How it is played and scored, in paragraphs for a newcomer. */
  help: readonly string[];
  /** The standard table, which also says what surface the game is played on. */
  table: TableName;
  /** Whether it is played only at the standard table's size. */
  hasFixedSize: boolean;
  hasFoulLine: boolean;
  allowsHandicap: boolean;
  piecesPerSide: number;
  colours: readonly [Colour, Colour];
  /** The score that ends a game, unless another is agreed. */
  target: number;
  /** What the toss's winner chooses from. With no choice, the winner has the first colour and leads. */
  toss: "hammer or colour" | "order" | "none";
  /** Why a piece that has come to rest is taken off, if it is. */
  removal(piece: Place, board: Board): string | undefined;
  /** A call for each piece at the end of a frame. All are in play. */
  judge(pieces: readonly Piece[], board: Board): Call[];
  /** What a blast on a clean board costs, if anything. */
  blastPenalty?: Call;
  /** Which pieces go back if they fall unstruck. */
  isPutBack?(piece: Place, board: Board): boolean;
  /** `frames` is never empty. */
  nextLeader(frames: readonly FrameResult[]): Side;
  /** The offsets that a side may shoot from. */
  lane(side: Side, board: Board): [low: number, high: number];
  aiming(side: Side, board: Board): Aiming;
  /** Places worth stopping on. */
  spots(board: Board): Place[];
}

export function totalOf(pieces: readonly Piece[], calls: readonly Call[]): Points {
  const points: Points = [0, 0];
  pieces.forEach(({ side }, i) => (points[side] += calls[i].points));
  return points;
}
