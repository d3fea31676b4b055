// A text field that completes the name at the caret, as an ARIA combobox.

import type { JSX, TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Completion {
  text: string;
  note: string;
}

interface CompletingInputProps {
  id: string;
  text: string;
  placeholder?: string;
  isInvalid: boolean;
  describedBy: string;
  completions: readonly Completion[];
  onText: (text: string) => void;
  /** On Enter, and on leaving. */
  onDone: (isEntered: boolean) => void;
  onCancel: () => void;
}

/** Not the unit of a number, as in 3in. */
const NAME_AT_END = /(?<![\w.])[A-Za-z]\w*$/;

export function CompletingInput({
  id,
  text,
  placeholder,
  isInvalid,
  describedBy,
  completions,
  onText,
  onDone,
  onCancel,
}: CompletingInputProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const nextCaret = useRef<number | undefined>(undefined);
  /** `active` is −1 until the arrow keys pick an entry. */
  const [list, setList] = useState<{ caret: number; active: number }>();
  const before = text.slice(0, list?.caret);
  const begun = NAME_AT_END.exec(before)?.[0] ?? "";
  const isAskedFor = list !== undefined && list.active >= 0;
  const offered = completions.filter(
    (each) => list && each.text.startsWith(begun) && (isAskedFor || (begun && each.text !== begun)),
  );
  const active = isAskedFor && offered.length > 0 ? list.active % offered.length : undefined;
  const activeId = active === undefined ? undefined : `${id}-${String(active)}`;
  useLayoutEffect(() => {
    if (nextCaret.current !== undefined)
      input.current?.setSelectionRange(nextCaret.current, nextCaret.current);
    nextCaret.current = undefined;
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  });
  const accept = (completion: Completion): void => {
    const head = before.slice(0, before.length - begun.length) + completion.text;
    nextCaret.current = head.length;
    onText(head + text.slice(before.length).replace(begun ? /^\w*/ : "", ""));
    setList(undefined);
  };
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLInputElement>): void => {
    const { key } = event;
    const caret = event.currentTarget.selectionStart ?? text.length;
    if (key === "ArrowDown" || key === "ArrowUp") {
      event.preventDefault();
      const last = Math.max(0, offered.length - 1);
      setList({ caret, active: key === "ArrowDown" ? (active ?? -1) + 1 : (active ?? 0) + last });
    } else if (active !== undefined && (key === "Enter" || key === "Tab")) {
      event.preventDefault();
      accept(offered[active]);
    } else if (["Enter", "Escape", "ArrowLeft", "ArrowRight", "Home", "End"].includes(key)) {
      if (key === "Enter") onDone(true);
      if (key === "Escape" && offered.length === 0) onCancel();
      setList(undefined);
    }
  };
  return (
    <div class="completing">
      <input
        {...{ id, placeholder, onKeyDown }}
        ref={input}
        type="text"
        role="combobox"
        value={text}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-autocomplete="list"
        aria-expanded={offered.length > 0}
        aria-controls={`${id}-names`}
        aria-activedescendant={activeId}
        aria-invalid={isInvalid}
        aria-describedby={describedBy}
        onInput={({ currentTarget: { value, selectionStart } }) => {
          onText(value);
          setList({ caret: selectionStart ?? value.length, active: -1 });
        }}
        onClick={() => setList(undefined)}
        onBlur={() => {
          setList(undefined);
          onDone(false);
        }}
      />
      <ul
        id={`${id}-names`}
        role="listbox"
        aria-label="Names"
        tabIndex={-1}
        hidden={offered.length === 0}
        onMouseDown={(event) => event.preventDefault()}
      >
        {offered.map((completion, i) => (
          <li
            key={completion.text}
            id={`${id}-${String(i)}`}
            role="option"
            aria-selected={i === active}
            onClick={() => accept(completion)}
          >
            <code>{completion.text}</code> <span class="hint">{completion.note}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
