// A figure as it will print, its files, and the words to go with it.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { svgOf } from "../../analysis/plot/browser/svg.ts";
import type { Dataset } from "../../analysis/plot/chart.ts";
import { FIGURE_FORMATS, type FigureFormat } from "../../analysis/plot/export/formats.ts";
import {
  citationAt,
  PRESET_NAMES,
  PRESETS,
  type Figure,
} from "../../analysis/plot/export/print.ts";
import { messageOf } from "../../analysis/model/input-error.ts";
import { servedAt } from "./served-at.ts";
import { Action } from "../controls/action.tsx";
import { Copyable } from "../controls/copyable.tsx";
import { exportFigure, svgUrl } from "./exporting.ts";

export const PRESET_LABELS = Object.fromEntries(
  PRESET_NAMES.map((name) => [name, `${PRESETS[name].label}, ${String(PRESETS[name].widthMm)} mm`]),
);
/** The preview waits for a pause in typing or dragging. */
const PREVIEW_AFTER_MS = 200;

interface PreviewProps {
  /** While there is none, the last one keeps its room, faded. */
  figure: Figure | undefined;
  /** It then scrolls, and never shrinks. */
  isTrueSize?: boolean;
}

export function Preview({ figure, isTrueSize }: PreviewProps): JSX.Element {
  const [shown, setShown] = useState<{ of?: Figure; url?: string; problem?: string }>({});
  useEffect(() => {
    if (!figure) return undefined;
    let isCurrent = true;
    const show = (next: typeof shown): void => {
      if (isCurrent) setShown({ of: figure, ...next });
    };
    const draw = (): void =>
      void svgOf(figure).then(
        (svg) => show({ url: svgUrl(svg) }),
        (error: unknown) => show({ problem: messageOf(error) }),
      );
    const timer = setTimeout(draw, PREVIEW_AFTER_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [figure]);
  return (
    <div
      class={`preview${isTrueSize ? " true-size" : ""}${figure ? "" : " faded"}`}
      aria-busy={figure && shown.of !== figure}
      {...(isTrueSize && {
        tabIndex: 0,
        role: "region",
        "aria-label": "The figure at its size on paper",
      })}
    >
      {shown.url ? (
        <img src={shown.url} alt={isTrueSize ? shown.of?.alt : "Preview of the exported figure"} />
      ) : (
        shown.problem
      )}
    </div>
  );
}

interface ExportButtonsProps {
  figure: Figure | undefined;
  /** The figure as it now is, which may still be on its way. Undefined if there can be none. */
  make: (() => Promise<[Figure, Dataset]> | [Figure, Dataset]) | undefined;
  dpi: number;
  children?: ComponentChildren;
}

const FORMAT_LABELS: Partial<Record<FigureFormat, string>> = {
  json: "Plotly JSON",
  tex: "LaTeX",
  md: "Markdown",
};

export function ExportButtons({ figure, make, dpi, children }: ExportButtonsProps): JSX.Element {
  return (
    <div class="toolbar">
      {FIGURE_FORMATS.map((format) => (
        <Action
          key={format}
          isDisabled={!make}
          run={async () => make && exportFigure(format, ...(await make()), dpi)}
        >
          {FORMAT_LABELS[format] ?? format.toUpperCase()}
        </Action>
      ))}
      {children}
      {figure && (
        <span class="status">
          {figure.widthMm} × {Math.round(figure.heightMm)} mm, {figure.typePt} pt type
        </span>
      )}
    </div>
  );
}

export function FigureWords({ figure }: { figure: Figure }): JSX.Element {
  return (
    <>
      <Copyable label="Caption" text={figure.caption} />
      <Copyable label="Alt text" text={figure.alt} />
      <Copyable label="Methods" text={figure.methods} />
      <Copyable label="Cite as" text={citationAt(servedAt(location))} />
    </>
  );
}
