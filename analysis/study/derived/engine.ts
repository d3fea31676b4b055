// An engine that also solves for each shot's unknowns, and adds its derived outputs.

import type { Engine, Slides } from "../../engine/engine.ts";
import type { DerivedPlan } from "../../model/derived/plan.ts";
import { outputsOf } from "../../model/derived/planning.ts";
import type { Columns } from "../../model/shot/columns.ts";
import { NO_SHOT, RESULT_FIELDS } from "../../model/shot/result.ts";
import type { Setup } from "../../model/shot/setup.ts";
import { contactEngine, type PlayShot } from "../running/engines.ts";
import { withBand } from "./band.ts";
import { openMeasure } from "./measures.ts";
import { openSolver } from "./solver.ts";

function withDerived(engine: Engine, plan: DerivedPlan): Engine {
  const { setup } = engine;
  const solve = plan.goal && openSolver(setup, plan, plan.goal, openMeasure(engine, plan));
  const measure = openMeasure(engine, plan, solve);
  const added = outputsOf(setup).filter(({ field }) => !RESULT_FIELDS.some((own) => own === field));

  function slide(shots: Columns, count: number): Slides {
    const { slides: slid, whyNot, remarks } = solve?.(shots, count) ?? {};
    const measures = measure(shots, count, true, slid);
    const { slides } = measures;
    const answers = Object.fromEntries(
      added.map(({ symbol, field }) => [field, measures.get(symbol).slice(0, count)]),
    );
    if (!whyNot) return { ...slides, answers };
    const { x, y, drift, time, speed, distance, accuracy, fate } = slides;
    const emptied = [
      x,
      y,
      drift,
      time,
      speed,
      distance,
      ...(accuracy ? [accuracy] : []),
      ...Object.values(answers),
    ];
    for (let row = 0; row < count; row++) {
      if (whyNot[row] === 0) continue;
      for (const column of emptied) column[row] = NaN;
      fate[row] = NO_SHOT;
    }
    return {
      ...slides,
      answers: { ...answers, solved: whyNot.map((code) => Number(code === 0)), why_not: whyNot },
      remarks,
    };
  }

  return { ...engine, slide };
}

function unbanded(setup: Setup, play?: PlayShot): Engine {
  const engine = contactEngine(setup, play);
  return setup.derived ? withDerived(engine, setup.derived) : engine;
}

/** The engine for a study's rows. */
export function rowEngineFor(setup: Setup, play?: PlayShot): Engine {
  const engine = unbanded(setup, play);
  return setup.derived?.hasBand ? withBand(engine, unbanded) : engine;
}
