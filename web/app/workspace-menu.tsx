// In the masthead: undo, and what can be done with everything that this browser keeps.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../../analysis/plot/browser/download.ts";
import { withLocation } from "../../analysis/model/input-error.ts";
import { Action } from "../controls/action.tsx";
import { bytesOf, FileButton } from "../controls/file-button.tsx";
import { redoHere, renew, resetPage, resetTable, undoHere } from "./commands.ts";
import { redoSteps, undoable, undoSteps } from "./store/undo.ts";
import { unusedKeys } from "./store/unused.ts";

const loadFormat = () => import("./store/workspace-file.ts");
/** Far more than a study, since it holds every grid. */
const MAX_FILE_MB = 400;

/** A text field keeps these keys for its own undo. */
function onKey(event: KeyboardEvent): void {
  const isTyping = event.target instanceof Element && event.target.matches("textarea, [type=text]");
  if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  (event.shiftKey ? redoHere : undoHere)();
}

function forgetUnused(): string {
  const keys = unusedKeys(location.hash);
  undoable(
    "forgetting unused readings",
    keys.map((key) => [key, undefined]),
  );
  return `Forgot ${String(keys.length)}`;
}

export function WorkspaceMenu(): JSX.Element {
  const menu = useRef<HTMLDivElement>(null);
  const [summary, setSummary] = useState<string>();
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const [toUndo, toRedo] = [undoSteps.value.at(-1), redoSteps.value.at(-1)];
  const open = async ([file]: File[]): Promise<void> => {
    setSummary(undefined);
    const [bytes, format] = await Promise.all([bytesOf(file, MAX_FILE_MB), loadFormat()]);
    const workspace = withLocation(
      () => file.name,
      () => format.readWorkspace(bytes),
    );
    const taken = format.withConsent(workspace);
    renew("the import", () => setSummary(format.mergeWorkspace(taken)));
  };
  const closing = (act: () => void) => (): void => {
    act();
    menu.current?.hidePopover();
  };
  return (
    <>
      <button disabled={!toUndo} title={toUndo && `Undo ${toUndo.label}`} onClick={undoHere}>
        Undo
      </button>
      <button popovertarget="workspace">Workspace</button>
      <div
        id="workspace"
        class="menu"
        popover="auto"
        ref={menu}
        onToggle={(event) => {
          setOpen(event.newState === "open");
          setSummary(undefined);
        }}
      >
        {isOpen && (
          <>
            <button disabled={!toRedo} onClick={redoHere}>
              Redo {toRedo?.label}
            </button>
            <button onClick={closing(resetPage)}>Reset this page</button>
            <button onClick={closing(resetTable)}>Reset my table</button>
            <Action
              run={async () =>
                download(
                  "workspace.json",
                  [(await loadFormat()).writeWorkspace()],
                  "application/json",
                )
              }
            >
              Export everything
            </Action>
            <FileButton onFiles={open}>Import everything</FileButton>
            <p class="hint" role="status">
              {summary ??
                "Your tables, inputs and game are kept in this browser, for this address alone. Export them to move them, or to keep a copy."}
            </p>
            <Action run={forgetUnused}>Forget unused readings</Action>
            <p class="hint">Surveys, shots and rows that only an old link names.</p>
          </>
        )}
      </div>
    </>
  );
}
