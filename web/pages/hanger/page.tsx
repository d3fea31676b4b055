import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { windowChart } from "../../../analysis/features/hanger/charts.ts";
import { verdictText } from "../../../analysis/features/hanger/text.ts";
import { type FigureName, FIGURES } from "../../../analysis/features/figure/index.ts";
import { runStudy } from "../../../analysis/features/studies.ts";
import { FACTS } from "../../../analysis/model/equipment/facts.ts";
import { formatHanger, parseHanger, type Hanger } from "../../../analysis/model/hanger.ts";
import { checkWhole } from "../../../analysis/model/input-error.ts";
import {
  parseChoice,
  parseWhole,
  textOf,
  without,
  type OptionTexts,
} from "../../../analysis/model/shot/options.ts";
import { inches } from "../../../analysis/model/units.ts";
import { hanger } from "../../../analysis/theory/hanger.ts";
import { Bench } from "../../app/bench.tsx";
import { units } from "../../app/preferences.ts";
import { linkTo } from "../../app/route.ts";
import { useReading } from "../../app/use-reading.ts";
import type { Settings } from "../../app/settings.ts";
import { pool, useRun } from "../../app/use-study.ts";
import { Figure } from "../../chart/figure.tsx";
import { Segments } from "../../controls/choices.tsx";
import { keyOf, viewIn } from "../../study/links.ts";
import { StudyBar } from "../../study/study-bar.tsx";
import { leaveView, ownOptionsLeftIn } from "../../study/switch-view.ts";
import { Controls } from "./controls.tsx";
import { lessonSteps, type Step } from "./lesson.ts";
import { Numbers, Scene } from "./statics.tsx";
import { note, optionsFor, progress } from "./progress.ts";
import { Ending, StepCard } from "./step-card.tsx";
import { Worksheet } from "./worksheet.tsx";
import "./hanger.css";

const VIEWS = { explore: "Explore", lesson: "Lesson", worksheet: "Worksheet" };
const DEFAULT_HANGER: Hanger = { overhang: inches(0.75), baseRadius: FACTS.baseRadius.value };
const END = "end";
const PLACE_OPTIONS = ["view", "step", "guess"];

function read(options: OptionTexts, steps: Step[]) {
  const names = steps.map(({ name }) => name);
  const [stepText, guessText] = ["step", "guess"].map((option) => textOf(options, option));
  const view = stepText === undefined ? viewIn(options, VIEWS) : "lesson";
  const isEnded = stepText === END;
  const index = isEnded ? 0 : names.indexOf(parseChoice(stepText ?? names[0], names, "step"));
  const step = steps[index];
  const guess =
    guessText === undefined
      ? undefined
      : checkWhole(parseWhole(guessText, "guess"), 1, step.choices.length, "guess") - 1;
  const own = without(options, ...PLACE_OPTIONS);
  const staged =
    view === "lesson" ? step[guess === undefined ? "before" : "after"] : DEFAULT_HANGER;
  return {
    view,
    isEnded,
    index,
    guess,
    result: hanger(own.length > 0 ? parseHanger(own) : staged),
  };
}

function figureFor({ crown, stiffness }: Hanger): FigureName {
  if (crown) return "hanger-contact";
  return stiffness === undefined ? "hanger-pressure" : "hanger-limit";
}

function Keeping({ settings, hanger: given }: { settings: Settings; hanger: Hanger }): JSX.Element {
  const study = { kind: "hanger", ...given } as const;
  const { status, result } = useRun(keyOf(study), async () => ({
    study,
    result: await runStudy(pool, study),
  }));
  return <StudyBar {...{ settings, study }} finished={status === "done" ? result : undefined} />;
}

export function Page(): JSX.Element {
  const steps = useMemo(() => lessonSteps(units.value), [units.value]);
  const { settings, study, fault } = useReading([], (options) => read(options, steps));
  const { view, isEnded, index, guess, result } = study;
  const step = steps[index];
  const onMove = (changes: Partial<Hanger>): boolean =>
    settings.replace([
      ...settings.options.filter(([option]) => PLACE_OPTIONS.includes(option)),
      ...formatHanger({
        ...result.hanger,
        // Either of these places the weight across the plank, so the newer stands alone.
        ...(("side" in changes || "offset" in changes) && { side: undefined, offset: undefined }),
        ...changes,
      }),
    ]);
  const isLesson = view === "lesson";
  const defaultFigure = figureFor(result.hanger);
  const figure = isLesson ? guess !== undefined && step.figure : defaultFigure;
  const chart = useMemo(
    () =>
      figure === "hanger-window"
        ? windowChart({ shot: {} })
        : figure && FIGURES[figure].chart(result),
    [figure, result],
  );
  const showView = (next: keyof typeof VIEWS): void => {
    if (next === view) return;
    settings.replace([["view", next], ...(ownOptionsLeftIn(next) ?? [])]);
    leaveView(view, without(settings.options, "view"));
  };
  const tabs = <Segments label="View" value={view} choices={VIEWS} onChange={showView} />;
  if (view === "worksheet" || isEnded) {
    return (
      <div class="prose">
        <div class="page-head">
          <h1>The hanger</h1>
          {tabs}
        </div>
        {isEnded ? <Ending steps={steps} /> : <Worksheet steps={steps} />}
      </div>
    );
  }
  const stepList = (
    <nav aria-label="Steps">
      <ol class="steps">
        {steps.map(({ name, title }) => (
          <li key={name}>
            <a href={linkTo("hanger", optionsFor(name))} aria-current={name === step.name}>
              {title}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
  // While the class predicts, the numbers would give the answer away.
  const isPredicting = isLesson && guess === undefined;
  return (
    <Bench
      title="The hanger"
      {...{ settings, fault, tabs }}
      controls={
        <>
          {isLesson && stepList}
          <Controls hanger={result.hanger} onMove={onMove} />
        </>
      }
      footer={<Keeping settings={settings} hanger={result.hanger} />}
    >
      {isLesson ? (
        <StepCard
          {...{ steps, index, guess }}
          onGuess={(choice) => {
            settings.replace(optionsFor(step.name, choice));
            note(step.name, { guess: progress.value?.[step.name]?.guess ?? choice });
          }}
          onStep={(next) => settings.replace(optionsFor(steps.at(next)?.name ?? END))}
        />
      ) : (
        <p class="finding lead">{verdictText(result, units.value)}</p>
      )}
      <Scene
        key={isLesson && `${step.name} ${String(guess === undefined)}`}
        result={result}
        onMove={onMove}
      />
      {!isPredicting && <Numbers result={result} />}
      {chart && figure && (
        <Figure
          chart={chart}
          source={{
            chart: figure,
            study:
              figure === "hanger-window"
                ? { kind: "shot", shot: {} }
                : { kind: "hanger", ...result.hanger },
          }}
        />
      )}
    </Bench>
  );
}
