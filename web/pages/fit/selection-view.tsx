// The readings that a fit used, and the user's say in that: by a click on the picture, or in a table.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { slidesChart, stretchAt } from "../../../analysis/features/fit/charts/slides.ts";
import type { FitResult } from "../../../analysis/features/fit/fit.ts";
import type { FitStudy } from "../../../analysis/features/fit/kind.ts";
import { isOfLog, stretchesOf, type Stretch } from "../../../analysis/features/fit/report/rows.ts";
import { toggled } from "../../../analysis/features/fit/selection/overrides.ts";
import { OMISSIONS } from "../../../analysis/features/fit/selection/points.ts";
import { misfitText, SLIDE_ENDS } from "../../../analysis/features/fit/report/text.ts";
import { showLength, showQuantity } from "../../../analysis/model/quantity.ts";
import { units } from "../../app/preferences.ts";
import { Figure } from "../../chart/figure.tsx";
import { Group, Tick } from "../../controls/choices.tsx";
import { TextField } from "../../controls/fields.tsx";
import { Sheet } from "../../controls/rows.tsx";
import { Section } from "../../controls/section.tsx";
import type { ViewProps } from "./own-table.ts";

const MAX_ROWS = 100;

export function SelectionControls({ own: { settings }, state }: ViewProps): JSX.Element | null {
  const choices = state.fit?.choices;
  if (!choices) return null;
  const field = (option: "include" | "exclude", label: string): JSX.Element => (
    <TextField
      {...{ label, option }}
      text={choices[option]?.join(", ") ?? ""}
      placeholder="3, 5@1.5:4"
      isWide
      onText={(text) =>
        settings.change({
          [option]: text
            .trim()
            .split(/\s*,\s*/)
            .filter(Boolean),
        })
      }
    />
  );
  return (
    <Group title="Which readings">
      {field("exclude", "Leave out")}
      {field("include", "Use anyway")}
      <Tick
        label="Keep every row"
        value={choices.keepAll ?? false}
        onChange={(keepAll) => settings.change({ "keep-all": keepAll ? "yes" : undefined })}
      />
      <p class="hint">
        Only free slides are fitted. To overrule that, name a shot or a span of its seconds, or
        click it in “What the fit used”.
      </p>
    </Group>
  );
}

function cellsOf(result: FitResult, { why, slide, t }: Stretch): string[] {
  const from = isOfLog(result) ? [] : [showQuantity(t[0], "time", units.value)];
  if (why !== "used" || !slide) return [...from, why === "used" ? "" : OMISSIONS[why]];
  const { release, ends, is_struck, held_out } = slide;
  return [
    ...from,
    `${is_struck ? "struck; " : ""}ends ${SLIDE_ENDS[ends]}`,
    showLength(release.offset_m, units.value, 3),
    showQuantity(release.speed_m_s, "speed", units.value, 3),
    showQuantity(release.angle_rad, "angle", units.value, 2),
    held_out ? misfitText(held_out, units.value) : "–",
  ];
}

export function Selection({
  own: { settings },
  state,
  result,
  study,
}: ViewProps & { result: FitResult; study: FitStudy | undefined }): JSX.Element {
  const chart = useMemo(() => slidesChart(result), [result]);
  const picture = useRef<HTMLDivElement>(null);
  const choices = state.fit?.choices;
  const toggle = (stretch: Stretch | undefined): void => {
    if (stretch && choices) settings.change({ ...toggled(choices, stretch) });
  };
  useLayoutEffect(() => {
    const element = picture.current;
    const onPick = (event: Event): void =>
      toggle(
        stretchAt(result, (event as CustomEvent<{ x: number; y: number }>).detail, units.value),
      );
    element?.addEventListener("pointpick", onPick);
    return () => element?.removeEventListener("pointpick", onPick);
  });
  const listed = stretchesOf(result)
    .filter(({ why }) => isOfLog(result) || ["used", "excluded", "outlier"].includes(why))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }) || a.t[0] - b.t[0]);
  const headings = [
    "Shot",
    ...(isOfLog(result) ? [] : ["From"]),
    "Slide",
    "Offset",
    "Speed",
    "Angle",
  ];
  return (
    <>
      <div ref={picture}>
        <Figure chart={chart} source={study && { chart: "slides", study }}>
          {choices && (
            <span class="hint">Click a slide to leave it out, or anything else to use it.</span>
          )}
        </Figure>
      </div>
      <Section title="Each throw">
        <Sheet
          label="Each throw"
          headings={[...headings, "Residuals, when left out"]}
          rows={listed
            .slice(0, MAX_ROWS)
            .map((stretch) => [
              <Tick
                label={stretch.name}
                value={stretch.why === "used"}
                onChange={() => toggle(stretch)}
              />,
              ...cellsOf(result, stretch),
            ])}
        />
        {listed.length > MAX_ROWS && <p class="hint">These are the first {MAX_ROWS}.</p>}
      </Section>
    </>
  );
}
