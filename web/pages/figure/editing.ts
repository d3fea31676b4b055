// Changes to the figure in hand, from this page or from another's chart.

import type {
  FigureFile,
  NamedPanel,
  Panel,
} from "../../../analysis/features/figure/figure-file.ts";
import { checkFigure } from "../../../analysis/features/figure/saved-figure.ts";
import type { UnitSystem } from "../../../analysis/model/units.ts";
import { attempt } from "../../app/fault.ts";
import { units } from "../../app/preferences.ts";
import { navigate } from "../../app/route.ts";
import { memoryOf } from "../../app/store/page-memory.ts";
import { figureOptions, linkedFigure } from "./link.ts";

/** Throws, and changes nothing, if the figure will not do. */
export function showFigure(figure: FigureFile, system: UnitSystem = units.value): void {
  // A field that has been cleared is undefined, and JSON leaves it out.
  const checked = checkFigure(JSON.parse(JSON.stringify(figure)) as FigureFile);
  navigate("figure", figureOptions(checked), system);
}

export interface PanelProps<Kind extends Panel = Panel> {
  panel: Kind;
  /** Throws, and changes nothing, if the panel will not do. */
  onChange: (panel: Panel) => void;
}

/** Opens the Figure page as it was left, with the chart as its last panel. */
export function addPanel(source: NamedPanel): void {
  const { options = [], lastGood = options } = memoryOf("figure");
  const figure = attempt(() => linkedFigure(lastGood)).value ?? { panels: [] };
  const [panel] = checkFigure({ panels: [source] }).panels;
  const isThere = JSON.stringify(figure.panels.at(-1)) === JSON.stringify(panel);
  showFigure({ ...figure, panels: isThere ? figure.panels : [...figure.panels, panel] });
}
