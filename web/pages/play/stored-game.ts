// The game in hand, which survives a reload.

import { readGame, writeGame } from "../../../analysis/files/saved-game.ts";
import type { Game } from "../../../analysis/games/game.ts";
import { messageOf } from "../../../analysis/model/input-error.ts";
import { withStorage } from "../../app/storage.ts";

/** It holds a game's file, which names its own version. */
const KEY = "shufflelab.game";

export function loadGame(): { game?: Game; problem?: string } {
  const text = withStorage((storage) => storage.getItem(KEY));
  try {
    return text ? { game: readGame(text) } : {};
  } catch (error) {
    // The next shot would overwrite it, and a newer shufflelab may yet read it.
    withStorage((storage) => storage.setItem(`${KEY}.unread`, text ?? ""));
    return {
      problem: `The stored game could not be opened, and has been set aside: ${messageOf(error)}.`,
    };
  }
}

/** Says what went wrong, if anything did. With no game, forgets the stored one. */
export function storeGame(game: Game | undefined): string | undefined {
  const isStored = withStorage((storage) => {
    if (game) storage.setItem(KEY, writeGame(game));
    else storage.removeItem(KEY);
    return true;
  });
  return isStored
    ? undefined
    : "This browser's storage is full or blocked, so the game will not survive a reload. Download it to keep it.";
}
