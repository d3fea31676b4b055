import { figureOptions, FIGURES } from "../../analysis/features/figure/catalogue.ts";
import { KINDS } from "../../analysis/features/index.ts";
import { parseStudy, runStudy } from "../../analysis/features/studies.ts";
import { Pool } from "../../analysis/workers/pool.ts";

const pool = new Pool(1);

export async function chartNamed(name, more = []) {
  const { kind, chart } = FIGURES[name];
  const { files } = KINDS[kind];
  const study = parseStudy(kind, figureOptions(FIGURES[name], more));
  const whole = files ? await files.read([["example", files.example()]], study, {}) : study;
  return chart(await runStudy(pool, whole));
}

export const AWKWARD_TITLE = "<b>x</b> & μ<3 %{y} </script>";

/** In a page: the texts of an SVG that run off it or into each other. */
export function textTroubles() {
  const svg = document.querySelector("svg");
  const frame = svg.getBoundingClientRect();
  // A text's box includes its line spacing, and a slanted label's box is mostly empty.
  const texts = [...svg.querySelectorAll("text")].filter(
    (text) => text.textContent.trim() && !text.closest(".contourlabels"),
  );
  const boxes = texts.map((text) => {
    const { left, right, top, bottom } = text.getBoundingClientRect();
    return {
      text: text.textContent,
      left: left + 1,
      right: right - 1,
      top: top + 1.5,
      bottom: bottom - 1.5,
    };
  });
  const clipped = boxes.filter(
    (box) =>
      box.left < frame.left ||
      box.right > frame.right ||
      box.top < frame.top ||
      box.bottom > frame.bottom,
  );
  const overlaps = boxes.flatMap((a, i) =>
    boxes
      .slice(0, i)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
      .map((b) => `${a.text} meets ${b.text}`),
  );
  return [...clipped.map(({ text }) => `${text} is clipped`), ...overlaps];
}

export function pngFacts(bytes) {
  return {
    width: bytes.readUInt32BE(16),
    dpi: Math.round(bytes.readUInt32BE(bytes.indexOf("pHYs") + 4) * 0.0254),
  };
}
