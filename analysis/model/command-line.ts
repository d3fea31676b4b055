// A command as it is shown, to be pasted into a shell.

import { type OptionTexts, REPEAT_SEPARATOR } from "./shot/options.ts";

/** Double quotes where they will do, since Windows reads those too. */
export function shellWord(text: string): string {
  if (/^[\w.,:+/-][\w.,:+/=-]*$/.test(text)) return text;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", String.raw`'\''`)}'` : `"${text}"`;
}

/** `command` is the words before the options. An option with no text, or "yes", is a switch. */
export function commandLine(
  command: string,
  options: readonly (OptionTexts[number] | readonly [option: string])[],
): string {
  const words = options.flatMap(([option, text]) => {
    if (text === undefined || text === "yes") return [`--${option}`];
    const texts = option === "weight" ? text.split(REPEAT_SEPARATOR) : [text];
    return texts.flatMap((each) => [`--${option}`, shellWord(each)]);
  });
  return ["npx shufflelab", command, ...words].join(" ");
}
