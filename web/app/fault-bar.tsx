import type { JSX } from "preact";
import { listed } from "../../analysis/model/input-error.ts";
import { resetPage, undoHere } from "./commands.ts";
import type { Fault } from "./fault.ts";
import { route } from "./route.ts";
import type { Settings } from "./settings.ts";
import { undoSteps } from "./store/undo.ts";

const MAX_LISTED = 5;

function remedy({ instead }: Fault, settings: Settings): [string, string, () => void] {
  const restore = (): boolean => settings.replace(settings.options);
  if (instead?.isLastGood) return ["The last good result is shown.", "Go back to it", restore];
  if (instead) {
    const { leftOut } = instead;
    const what = leftOut.length > MAX_LISTED ? "them" : listed(leftOut, "and") || "them";
    return [`The result is shown without ${what}.`, "Use what is shown", restore];
  }
  // They could be read, and it was the run that failed.
  const last = undoSteps.value.at(-1);
  return last?.link && last.page === route.value.page
    ? ["", "Undo the change", undoHere]
    : ["", "Reset this page", resetPage];
}

/** Floats at the foot of the window, so that it is in view and moves nothing. */
export function FaultBar({ fault, settings }: { fault: Fault; settings: Settings }): JSX.Element {
  const [shown, label, act] = remedy(fault, settings);
  return (
    <div class="alert floating" role="alert">
      <span>
        <strong>These settings cannot be used.</strong> {fault.message.replace(/\.?$/, ".")} {shown}
      </span>
      <button onClick={() => act()}>{label}</button>
    </div>
  );
}
