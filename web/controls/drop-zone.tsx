// Taking files that are dropped, and text that is pasted.

import type { ComponentChildren, JSX } from "preact";
import type { Draft } from "../app/store/drafts.ts";
import { useProblem } from "./problem.tsx";

interface DropZoneProps {
  class: string;
  /** If it fails, the reason is shown at the foot. */
  onFiles: (files: File[]) => Promise<unknown>;
  children: ComponentChildren;
}

export function DropZone({ onFiles, children, ...rest }: DropZoneProps): JSX.Element {
  const [run, problem] = useProblem();
  const take = (event: Event, transfer: DataTransfer | null): void => {
    const files = [...(transfer?.files ?? [])];
    // A spreadsheet's copied cells come with a picture of themselves.
    if (files.length === 0 || (event.type === "paste" && files[0].type.startsWith("image/")))
      return;
    event.preventDefault();
    run(() => onFiles(files));
  };
  return (
    <div
      {...rest}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => take(event, event.dataTransfer)}
      onPaste={(event) => take(event, event.clipboardData)}
    >
      {children}
      {problem}
    </div>
  );
}

export function PasteBox(props: {
  what: string;
  hint: string;
  rows: number;
  text: Draft<string>;
}): JSX.Element {
  const { what, hint, rows, text } = props;
  return (
    <textarea
      aria-label={`Paste ${what}`}
      placeholder={`Drop a file here, or paste ${hint}`}
      rows={rows}
      spellcheck={false}
      value={text.value ?? ""}
      onInput={(event) => (text.value = event.currentTarget.value || undefined)}
    />
  );
}
