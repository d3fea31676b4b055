// The user's own constants.

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { attempt } from "../../app/fault.ts";
import {
  checkOwnName,
  formatConstant,
  readConstant,
  splitNamed,
} from "../../../analysis/model/shot/records/constants.ts";
import { formatValue, type Input } from "../../../analysis/model/shot/records/inputs.ts";
import type { Settings } from "../../app/settings.ts";
import { FORMULA_OPTIONS, isNamedBy, DERIVED_FORMULAS } from "../../study/table-options.ts";
import { editingTable } from "../../table/changing.ts";
import { readTyped, Slider, TextField } from "../fields.tsx";

export function NewConstant({ settings }: { settings: Settings }): JSX.Element {
  const add = (text: string): void => {
    if (text.trim() === "") return;
    const [name, value] = splitNamed(text, "let", "NAME=VALUE, such as n=2 or depth=3in");
    checkOwnName(name, "let");
    readConstant(value);
    editingTable(settings).change({ [`let ${name}`]: value });
  };
  return <TextField label="New constant" placeholder="depth=3in" isWide text="" onText={add} />;
}

/** `children` go beside its name. */
export function ConstantSlider({
  settings,
  input,
  children,
}: {
  settings: Settings;
  input: Input;
  children?: ComponentChildren;
}): JSX.Element {
  const { name, dimension, initial: value = 0 } = input;
  const key = `let ${name}`;
  const { change } = editingTable(settings);
  // The span is about the value, but must hold still while the value is dragged.
  const spanned = useRef(input);
  const [from, to] = spanned.current.slider;
  const slack = (to - from) / 1e6;
  if (value < from - slack || value > to + slack || dimension !== spanned.current.dimension)
    spanned.current = input;
  const set = (next: number): void => change({ [key]: formatValue(input, next) });
  // A unit of another kind changes what the constant measures.
  const onText = (text: string): void => {
    const tried = attempt(() => readTyped(text, input));
    if (!tried.fault) set(tried.value);
    else {
      const other = readConstant(text);
      change({ [key]: formatConstant(other.value, other.dimension) });
    }
  };
  const isNamed = isNamedBy(["let", `${name}=`], settings.options, [
    ...FORMULA_OPTIONS,
    ...DERIVED_FORMULAS,
  ]);
  return (
    <Slider
      parameter={spanned.current}
      value={value}
      onChange={set}
      onText={onText}
      option={undefined}
    >
      {children}
      {!isNamed && (
        <button
          class="aside"
          aria-label={`Remove ${name}`}
          onClick={() => settings.change({ [key]: undefined })}
        >
          Remove
        </button>
      )}
    </Slider>
  );
}
