// The game in hand, which every tab shares. It is in localStorage, where a tab can check that it has
// the latest game and write the next in one step.

import { readGame, writeGame } from "../../../../analysis/features/games/saved-game.ts";
import { type Game, winnerOf } from "../../../../analysis/features/games/game.ts";
import { messageOf } from "../../../../analysis/model/input-error.ts";
import { readLocal, writeLocal } from "../../../app/storage.ts";

/** Each holds a game's file, which names its own version. */
export const GAME_KEY = "shufflelab.game";
const LAST_KEY = `${GAME_KEY}.last`;

export interface StoredGame {
  /** Undefined until the first shot, or Start. */
  game?: Game;
  /** What was in storage when this tab last looked. */
  text: string | undefined;
  problem?: string;
}

export function loadGame(): StoredGame {
  const text = readLocal(GAME_KEY);
  try {
    return text ? { text, game: readGame(text) } : { text };
  } catch (error) {
    // The next shot would overwrite it, and a newer shufflelab may yet read it.
    writeLocal(`${GAME_KEY}.unread`, text);
    const problem = `The stored game could not be opened, and has been set aside: ${messageOf(error)}.`;
    return { text, problem };
  }
}

/** With whatever another tab has done since. */
export function refreshed(seen: StoredGame): StoredGame {
  if (readLocal(GAME_KEY) === seen.text) return seen;
  const now = loadGame();
  // New terms would set out the board afresh, and build its model again.
  if (now.game && seen.game && JSON.stringify(now.game.terms) === JSON.stringify(seen.game.terms))
    now.game.terms = seen.game.terms;
  return now;
}

/** Stores `game`, or forgets the stored one, unless another tab has changed it since it was `seen`. */
export function storeGame(seen: StoredGame, game: Game | undefined): StoredGame {
  const text = game && writeGame(game);
  // Two tabs may both work out the computer's shot, and they agree.
  if (![seen.text, text].includes(readLocal(GAME_KEY))) {
    const problem =
      "The game had moved on in another tab, so nothing was changed. This is how it stands now.";
    return { problem, ...refreshed(seen) };
  }
  if (writeLocal(GAME_KEY, text)) return { game, text };
  const problem =
    "This browser's storage is full or blocked, so the game will not survive a reload. Download it to keep it.";
  return { game, text: seen.text, problem };
}

/** As `storeGame`, for a different game. The one that it replaces can be opened again. */
export function replaceGame(seen: StoredGame, game: Game | undefined): StoredGame {
  const now = storeGame(seen, game);
  const old = seen.game;
  if (now.game === game && old?.frames[0].turns.length) writeLocal(LAST_KEY, writeGame(old));
  return now;
}

export function hasLastGame(): boolean {
  return readLocal(LAST_KEY) !== undefined;
}

export function lastGame(): Game {
  return readGame(readLocal(LAST_KEY) ?? "");
}

export function isUnderWay(game: Game): boolean {
  return winnerOf(game) === undefined && game.frames[0].turns.length > 0;
}
