import type { JSX } from "preact";
import { settingsOf } from "../../app/settings.ts";
import { useReading } from "../../app/use-reading.ts";
import { Segments } from "../../controls/choices.tsx";
import { ShotControls } from "../../controls/shot-controls.tsx";
import { linkOptions } from "../../study/links.ts";
import { StudyPage } from "../kind/study-page.tsx";
import { ExplainedField, HandControls, RangeControls } from "./controls.tsx";
import {
  FIGURES_OF,
  DEFAULTS,
  readView,
  showView,
  variedIn,
  VIEWS,
  type ViewKind,
} from "./views.ts";

export function Page(): JSX.Element {
  const { study: current, fault } = useReading(DEFAULTS, readView);
  const { view, study } = current;
  const figures = FIGURES_OF[view].filter(
    (name) => name !== "chances" || !(study.shot.waxMap ?? study.shot.friction),
  );
  const settings = settingsOf(linkOptions(study, view));
  const change = (changes: object): boolean =>
    settings.replace(linkOptions({ ...study, ...changes }, view));
  return (
    <StudyPage<ViewKind>
      title="What matters most"
      {...{ settings, fault, study, figures }}
      read={readView}
      tabs={
        <Segments
          label="View"
          value={view}
          choices={VIEWS}
          onChange={(next) => showView(settings, current, next)}
        />
      }
      controls={
        <>
          {study.kind === "sensitivity" && <ExplainedField {...{ settings, study }} />}
          {study.kind === "sensitivity" && view === "global" && (
            <RangeControls study={study} onChange={change} />
          )}
          {study.kind === "scatter" && <HandControls study={study} onChange={change} />}
          <ShotControls settings={settings} shot={study.shot} varied={variedIn(study)} />
        </>
      }
    />
  );
}
