// The buttons under the table, and Space.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Play } from "./state/use-game.ts";
import { useKeys } from "./state/use-keys.ts";
import { pickName } from "./words.ts";

interface Move {
  label: string;
  act?: () => void;
  /** It uses what is typed on the page. */
  needsSettings?: boolean;
}

/** ms. A button that has just changed its meaning ignores the second half of a double tap. */
const SETTLING = 400;

function movesIn({ play, onSlide, onAgain }: MovesProps): Move[] {
  const { phase, choices, pick, goOn, flight } = play;
  if (phase === "toss" && choices.length > 0)
    return choices.map((choice) => ({
      label: `Take ${pickName(choice)}`,
      act: () => pick(choice),
    }));
  const moves: Record<Play["phase"], Move> = {
    toss: { label: "Start", act: goOn, needsSettings: true },
    aim: { label: "Slide", act: onSlide, needsSettings: true },
    think: { label: "Wait" },
    flight: flight?.isReplay ? { label: "Stop the replay", act: play.stop } : { label: "Wait" },
    judge: { label: "Next frame", act: goOn },
    over: { label: "Play again", act: onAgain },
  };
  return [moves[phase]];
}

/** What the buttons are settling from, if anything. */
function useSettling(isFlying: boolean) {
  const [settling, setSettling] = useState<{ from: "tap" | "flight" }>();
  const wasFlying = useRef(false);
  useLayoutEffect(() => {
    if (wasFlying.current && !isFlying) setSettling({ from: "flight" });
    wasFlying.current = isFlying;
  }, [isFlying]);
  useEffect(() => {
    const timer = settling && setTimeout(() => setSettling(undefined), SETTLING);
    return () => clearTimeout(timer);
  }, [settling]);
  return { from: settling?.from, tapped: () => setSettling({ from: "tap" }) };
}

/** Brings the first refused field into view, if there is one. */
function showRefusedField(): boolean {
  const field = document.querySelector<HTMLElement>("main [aria-invalid=true]");
  for (let fold = field?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
    fold.open = true;
  field?.focus();
  return field !== null;
}

interface MovesProps {
  play: Play;
  /** The link's settings cannot be used. */
  hasFault: boolean;
  forecast: string | undefined;
  onSlide: () => void;
  onAgain: () => void;
}

export function Moves(props: MovesProps): JSX.Element {
  const { play, hasFault, forecast } = props;
  const { flight, skip, secondsLeft, phase } = play;
  const moves = movesIn(props);
  const settling = useSettling(flight !== undefined);
  const [isRefused, setRefused] = useState(false);
  useEffect(() => setRefused(false), [forecast, phase, hasFault]);
  const make = ({ act, needsSettings }: Move): void => {
    const isBlocked = needsSettings === true && (showRefusedField() || hasFault);
    setRefused(isBlocked);
    if (!isBlocked) act?.();
  };
  useKeys(({ key, repeat }) => {
    if (key !== " " || repeat) return key === " ";
    if (flight) skip();
    else if (settling.from !== "flight") make(moves[0]);
    return true;
  });
  return (
    <div class="toolbar moves">
      {moves.map((move, i) => (
        <button
          key={i}
          class={i === 0 ? "primary" : undefined}
          aria-disabled={!move.act || settling.from !== undefined}
          // Safari would leave the focus in a field, whose text would then not be entered.
          onPointerDown={() => document.querySelector<HTMLElement>("input:focus")?.blur()}
          onClick={({ detail: clicks }) => {
            if (!move.act || settling.from) return;
            if (clicks > 0) settling.tapped();
            make(move);
          }}
        >
          {move.label}
        </button>
      ))}
      {/* Apart from the rest, so that one tap too many does nothing. */}
      {phase !== "toss" && (
        <button aria-disabled={!flight} onClick={skip}>
          Skip
        </button>
      )}
      {secondsLeft !== undefined && <strong role="timer">{secondsLeft} s</strong>}
      {isRefused ? (
        <span class="forecast problem" role="alert">
          Nothing was played. Mend the setting that is refused.
        </span>
      ) : (
        <span class="forecast hint">
          {forecast ?? (
            <span class="by-key">Space {flight ? "skips" : "presses the first button"}.</span>
          )}
        </span>
      )}
    </div>
  );
}
