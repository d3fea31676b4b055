// Keys belong to the game, unless someone is typing, or has reached a control by keyboard.

import { useLayoutEffect, useRef } from "preact/hooks";

const TYPED_IN = "textarea, [type=text]";

/** `isDone`: the control was clicked or its text entered, and it has the focus only for that reason. */
function isControlsKey({ key }: KeyboardEvent, control: Element, isDone: boolean): boolean {
  if (control.matches(TYPED_IN)) return !(isDone && key === " ");
  if (control.matches("[type=range]")) return key.startsWith("Arrow");
  if (isDone || control.matches("[aria-disabled=true]")) return false;
  return control.matches(key === " " ? "button, summary, select, [type=checkbox]" : "select");
}

/** `onKey` says whether it used the key. */
export function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const isDone = useRef(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onPointer = ({ target }: PointerEvent): void => {
      isDone.current = target instanceof Element && !target.matches(TYPED_IN);
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const { target, key } = event;
      if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
      if (!isControlsKey(event, target, isDone.current) && onKey(event)) event.preventDefault();
      else if (key === "Tab") isDone.current = false;
      else if (target.matches(TYPED_IN)) isDone.current = key === "Enter";
    };
    addEventListener("pointerdown", onPointer, { signal });
    addEventListener("keydown", onKeyDown, { signal });
    // A click on a label gives its field the focus.
    addEventListener(
      "focusin",
      ({ target }) => {
        if (target instanceof Element && target.matches(TYPED_IN)) isDone.current = false;
      },
      { signal },
    );
    return () => listening.abort();
  });
}
