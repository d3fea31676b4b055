import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Action } from "./action.tsx";

/** Text to take elsewhere. Where the clipboard is closed to the page, it is selected instead. */
export function Copyable({
  label,
  text,
  isCode,
}: {
  label: string;
  text: string;
  isCode?: boolean;
}): JSX.Element {
  const element = useRef<HTMLParagraphElement>(null);
  const copy = async (): Promise<string> => {
    try {
      await navigator.clipboard.writeText(text);
      return "Copied";
    } catch {
      if (element.current) getSelection()?.selectAllChildren(element.current);
      return "Selected";
    }
  };
  return (
    <div class="copyable" role="group" aria-label={label}>
      <strong>{label}</strong>
      <p ref={element}>{isCode ? <code>{text}</code> : text}</p>
      <Action run={copy}>Copy</Action>
    </div>
  );
}
