import { intervalRows } from "../../../analysis/features/shot/intervals.ts";
import type { JSX } from "preact";
import { pathChart } from "../../../analysis/features/shot/charts/path.ts";
import { spinChart } from "../../../analysis/features/shot/charts/spin.ts";
import { sectionChart } from "../../../analysis/features/survey/index.ts";
import type { Studies } from "../../../analysis/features/studies.ts";
import type { OptionTexts } from "../../../analysis/model/shot/options.ts";
import { Bench, RunStatus } from "../../app/bench.tsx";
import { units } from "../../app/preferences.ts";
import { useReading } from "../../app/use-reading.ts";
import { Figure } from "../../chart/figure.tsx";
import { DerivedControls } from "../../controls/derived/derived-controls.tsx";
import { ShotControls } from "../../controls/shot-controls.tsx";
import { Tiles } from "../../controls/tiles.tsx";
import { linkedStudy } from "../../study/links.ts";
import { StudyBar } from "../../study/study-bar.tsx";
import { useStudyRun } from "../../study/use-study-run.ts";
import { Warnings } from "../../study/warnings.tsx";
import { aimAtClick, AimControls } from "./aiming.tsx";
import { derivedTiles } from "./derived-tiles.ts";
import { driftTiles } from "./drift-tiles.ts";
import { Endings } from "./endings.tsx";
import { WeightControls } from "./weight-controls.tsx";

const DEFAULTS: OptionTexts = [["offset", "5"]];

const read = (options: OptionTexts): Studies["shot"] => linkedStudy("shot", options);

export function Page(): JSX.Element {
  const { settings, study, fault } = useReading(DEFAULTS, read);
  const run = useStudyRun(
    study,
    (story) => ({
      path: pathChart(story),
      section: sectionChart(story, story.result.solved !== false),
      spin: story.shot.spin && story.result.solved !== false ? spinChart(story) : undefined,
    }),
    "path",
  );
  const shown = run.result;
  const story = shown?.result;
  const isUnsolved = story?.result.solved === false;
  const derivedProps = { settings, shot: study.shot, derived: study };
  return (
    <Bench
      title="One shot"
      {...{ settings, read }}
      fault={fault ?? run.fault}
      controls={
        <>
          <ShotControls {...derivedProps} />
          <AimControls {...derivedProps} />
          <WeightControls settings={settings} shot={study.shot} />
          <DerivedControls {...derivedProps} />
        </>
      }
      footer={<StudyBar settings={settings} study={study} finished={run.finished} />}
    >
      <div class="aimable" onClick={(event) => aimAtClick(derivedProps, event)}>
        <Figure chart={shown?.charts.path} source={{ chart: "path", study }} isLead>
          <RunStatus run={run} />
        </Figure>
      </div>
      {!isUnsolved && (
        <>
          {story && story.outputs.length > 0 && <Tiles tiles={derivedTiles(story, units.value)} />}
          <Tiles tiles={driftTiles(story?.result, units.value)} />
          {story?.intervals && <Tiles tiles={intervalRows(story, units.value)} />}
          <Warnings result={story} />
          {study.shot.weights && <Endings shot={study.shot} result={story?.result} />}
        </>
      )}
      <Figure chart={shown?.charts.section} source={{ chart: "section", study }} />
      {Boolean(study.shot.spin) && !isUnsolved && (
        <Figure chart={shown?.charts.spin} source={{ chart: "spin", study }} />
      )}
    </Bench>
  );
}
