import { useEffect, useRef, useState } from "preact/hooks";
import type { Still } from "../../bring-in/corner-picker.tsx";
import { stillOf } from "./clips.ts";

export type FilmStill = Still & { duration: number; seconds: number };

/** A film's frame at a time. One is decoded at once, so a quick scrub skips those in between. */
export function useStill(file: File | undefined, seconds: number) {
  const [state, setState] = useState<{ still?: FilmStill; error?: unknown; asked?: number }>({});
  const isBusy = useRef(false);
  useEffect(() => {
    if (!file || isBusy.current || state.asked === seconds) return;
    isBusy.current = true;
    void stillOf(file, seconds)
      .then(
        ({ picture, ...rest }) => ({ still: { ...rest, url: URL.createObjectURL(picture) } }),
        (error: unknown) => ({ still: state.still, error }),
      )
      .then((next) => {
        isBusy.current = false;
        setState({ ...next, asked: seconds });
      });
  }, [file, seconds, state]);
  const url = state.still?.url;
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);
  return state;
}
