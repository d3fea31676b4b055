import { useEffect } from "preact/hooks";
import { frameOf, type Game } from "../../../../analysis/features/games/game.ts";
import { FACTS } from "../../../../analysis/model/equipment/facts.ts";
import { keptClock } from "./kept.ts";

/** The seconds left for a game's next shot. It counts while the page is in view, and a reload gains none. */
export function useShotClock(game: Game | undefined, onExpiry: () => void): number | undefined {
  const turn = game && [game.seed, game.frames.length, frameOf(game).turns.length].join();
  const kept = keptClock.value;
  const secondsUsed = kept && kept.turn === turn ? kept.secondsUsed : 0;
  // Another tab's tick restarts this one's timer, so two tabs count no faster than one.
  useEffect(() => {
    if (turn === undefined) return undefined;
    if (secondsUsed >= FACTS.shotClock.value) {
      onExpiry();
      return undefined;
    }
    const timer = setInterval(() => {
      if (!document.hidden) keptClock.value = { turn, secondsUsed: secondsUsed + 1 };
    }, 1000);
    return () => clearInterval(timer);
  }, [turn, secondsUsed]);
  return game && FACTS.shotClock.value - secondsUsed;
}
