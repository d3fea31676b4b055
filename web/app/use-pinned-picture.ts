// On a narrow screen the controls are under the results, so their picture follows them down.

import { useEffect, useRef } from "preact/hooks";

/** Of the window's height, the most that the picture may cover. */
const SHARE = 0.4;

/** Give the controls' element this ref. The first `.pinnable` stays at the top while they are in use. */
export function usePinnedPicture() {
  const controls = useRef<HTMLElement>(null);
  useEffect(() => {
    const place = (): void => {
      const holder = document.querySelector<HTMLElement>(".bench > .results .pinnable");
      const picture = holder?.firstElementChild;
      if (
        !holder ||
        !(picture instanceof HTMLElement || picture instanceof SVGElement) ||
        !controls.current
      )
        return;
      const [home, panel] = [holder, controls.current].map((it) => it.getBoundingClientRect());
      const scale = Math.min(1, (SHARE * innerHeight) / picture.clientHeight);
      const isStacked = panel.left < home.right;
      const isPinned =
        isStacked &&
        home.top < 0 &&
        panel.top < 0.85 * innerHeight &&
        panel.bottom > SHARE * innerHeight;
      // Its place stays open, so that nothing moves.
      holder.style.height = isPinned ? `${String(picture.clientHeight)}px` : "";
      picture.style.width = isPinned ? `${String(home.width)}px` : "";
      picture.style.scale = isPinned ? String(scale) : "";
      holder.classList.toggle("pinned", isPinned);
    };
    for (const event of ["scroll", "resize"]) addEventListener(event, place, { passive: true });
    return () => ["scroll", "resize"].forEach((event) => removeEventListener(event, place));
  }, []);
  return controls;
}
