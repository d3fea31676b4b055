import type { JSX } from "preact";
import { TextField } from "../../controls/fields.tsx";

interface TextListProps {
  noun: string;
  /** An example of one. */
  help: string;
  texts: readonly string[];
  /** Throws if they will not do. */
  onTexts: (texts: string[]) => void;
}

/** A field for each text, and an empty one that adds another. Emptying a field removes it. */
export function TextList({ noun, help, texts, onTexts }: TextListProps): JSX.Element {
  return (
    <div class="stack">
      {[...texts, ""].map((text, i) => (
        <TextField
          key={i}
          isWide
          label={i < texts.length ? `${noun} ${String(i + 1)}` : `Add a ${noun.toLowerCase()}`}
          text={text}
          onText={(typed) => onTexts(texts.toSpliced(i, 1, typed.trim()).filter(Boolean))}
        />
      ))}
      <p class="hint">{help}</p>
    </div>
  );
}
