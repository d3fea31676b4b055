// Turns a game, an aim or a shot in flight into a scene.

import type { DiscOutcome } from "../../../../analysis/engine/contacts/play.ts";
import { frictionField } from "../../../../analysis/engine/engine.ts";
import type { Board, Release } from "../../../../analysis/features/games/rules/rule-set.ts";
import {
  boardIn,
  frameOf,
  type Game,
  piecesIn,
  sideToPlay,
} from "../../../../analysis/features/games/game.ts";
import { clamp } from "../../../../analysis/maths/elementary.ts";
import { showNumber } from "../../../../analysis/model/quantity.ts";
import type { Place } from "../../../../analysis/model/shot/weights.ts";
import { independentTurn } from "../../../../analysis/theory/spin.ts";
import { type Aids, type Figurine, lookOf, type Scene } from "./scene.ts";

const PATH_SAMPLES = 400;

function dotsAlong({ legs, time }: DiscOutcome, spacing: number): Place[] {
  const dots: Place[] = [legs.motionAt(0)];
  let [last, gone] = [dots[0], 0];
  for (let i = 1; i <= PATH_SAMPLES; i++) {
    const next = legs.motionAt((time * i) / PATH_SAMPLES);
    const stride = Math.hypot(next.x - last.x, next.y - last.y);
    for (gone += stride; gone >= spacing; gone -= spacing) {
      const back = (gone - spacing) / stride;
      dots.push({ x: next.x + back * (last.x - next.x), y: next.y + back * (last.y - next.y) });
    }
    last = next;
  }
  return dots.slice(1);
}

function aidsFor(board: Board, { offset, angle }: Release, slid: DiscOutcome[]): Aids {
  const { radius } = board.equipment;
  const moving = slid.filter(({ wasStruck }, i) => i === 0 || wasStruck);
  const pips = Array.from({ length: board.length / (3 * radius) }, (_, i) => ({
    x: board.start + 3 * radius * (i + 1) * Math.cos(angle),
    y: offset + 3 * radius * (i + 1) * Math.sin(angle),
  }));
  return {
    ghost: moving.flatMap((piece) => dotsAlong(piece, radius)),
    ends: moving.filter(({ fate }) => fate === "rest"),
    pips: pips.filter(({ x, y }) => x < board.length && Math.abs(y) < board.width / 2),
  };
}

/** `slid` is the aimed shot's simulation, if the aids are on. */
export function stillScene(game: Game, aim?: Release, slid?: DiscOutcome[]): Scene {
  const board = boardIn(game);
  const { result } = frameOf(game);
  const figurines = piecesIn(game).map(({ side, x, y }, i): Figurine => {
    const points = result?.calls[i].points;
    return {
      x,
      y,
      colour: board.rules.colours[side],
      turn: 0,
      label: points ? showNumber(points) : undefined,
    };
  });
  if (!aim) return { figurines, focus: result ? board.length : 0, isJudging: result !== undefined };
  const place = { x: board.start, y: aim.offset };
  return {
    figurines: [{ ...place, colour: board.rules.colours[sideToPlay(game)], turn: 0 }, ...figurines],
    aids: slid && aidsFor(board, aim, slid),
    shot: { ...place, angle: aim.angle, secondsGone: 0 },
    focus: 0,
    isJudging: false,
  };
}

/** s. The drop into the gutter, and a moment to see where everything lies. */
const FALL_TIME = 0.3;
const PAUSE = 0.9;

export interface Flight {
  seconds: number;
  sceneAt(time: number): Scene;
}

/** The outcome is already in the game's record. This only shows it, so no frame rate can change it. */
export function flightOf(before: Game, release: Release): Flight {
  const board = boardIn(before);
  const { setup, rules } = board;
  const { radius } = board.equipment;
  const pieces = piecesIn(before);
  const slid = board.play(release, pieces);
  const sides = [sideToPlay(before), ...pieces.map(({ side }) => side)];
  const mu = frictionField(setup)(board.start, release.offset);
  const room = lookOf(board).runOff;

  const placeAt = (
    { legs, fate, time: left }: DiscOutcome,
    time: number,
  ): Place & { fall?: number } => {
    const { x, y, vx, vy } = legs.motionAt(time);
    if (fate === "rest" || fate === "unsettled" || time < left) return { x, y };
    // It carries on over the edge, at least clear of it, until the cradle stops it.
    const fall = Math.min(1, (time - left) / FALL_TIME);
    const clear = (speed: number): number =>
      clamp(Math.abs(speed) * FALL_TIME, 1.1 * radius, room) * fall * (2 - fall);
    const coast = (from: number, speed: number, low: number, high: number): number =>
      clamp(from + (speed * FALL_TIME * fall * (2 - fall)) / 2, low - room, high + room);
    return fate === "off-end"
      ? {
          x: x + Math.sign(x - radius) * clear(vx),
          y: coast(y, vy, -board.width / 2, board.width / 2),
          fall,
        }
      : { x: coast(x, vx, 0, board.length), y: y + Math.sign(y) * clear(vy), fall };
  };
  return {
    seconds: Math.max(...slid.map(({ time }) => time)) + PAUSE,
    sceneAt(time) {
      const figurines = slid.map((piece, i) => ({
        ...placeAt(piece, time),
        colour: rules.colours[sides[i]],
        turn: i === 0 ? independentTurn(release.spin, mu, radius, time) : 0,
      }));
      const shot = {
        x: board.start,
        y: release.offset,
        angle: release.angle,
        secondsGone: time,
      };
      return { figurines, shot, focus: figurines[0].x - board.start, isJudging: false };
    },
  };
}
