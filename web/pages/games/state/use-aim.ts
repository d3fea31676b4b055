import { useMemo } from "preact/hooks";
import { type Game, nextPersonIn } from "../../../../analysis/features/games/game.ts";
import { seatOf } from "../../../../analysis/features/games/line-up.ts";
import { type Aim, held, limitsFor } from "../aim.tsx";
import { keptAims } from "./kept.ts";

/** The aim of the next person to shoot, whoever's turn it is. Each keeps one for every lane and length. */
export function useAim(record: Game) {
  const { side, board } = nextPersonIn(record);
  const limits = limitsFor(board, side);
  const key = [seatOf(record.firstPlayer, side), ...limits.offset.range, board.length].join();
  const aims = keptAims.value;
  const { offset, short } = board.rules.aiming(side, board);
  const now = held(aims?.[key] ?? { offset, short, angle: 0, spin: 0 }, limits);
  return {
    side,
    board,
    limits,
    aim: useMemo(() => now, Object.values(now)),
    setAim: (next: Aim): void => void (keptAims.value = { ...aims, [key]: held(next, limits) }),
  };
}
