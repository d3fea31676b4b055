// A field for each option that a kind of study declares.

import type { JSX } from "preact";
import type { Study } from "../../../analysis/features/studies.ts";
import type { OptionGroup, OptionHelp } from "../../../analysis/study/options.ts";
import { REPEATABLE, textsOf } from "../../../analysis/model/shot/options.ts";
import type { Derived } from "../../../analysis/model/derived/derived.ts";
import type { Settings } from "../../app/settings.ts";
import { Fold } from "../../controls/choices.tsx";
import { TextField } from "../../controls/fields.tsx";
import { FormulaField } from "../../controls/formula/formula-field.tsx";
import { PlankFormula } from "../../controls/formula/plank-formulas.tsx";
import { scopeFor } from "../../controls/derived/editing.ts";
import { Columns } from "../../controls/derived/derived-controls.tsx";
import { shotIn } from "../../study/links.ts";
import { editingTable } from "../../table/changing.ts";
import { TablePicker } from "../../table/picker.tsx";

interface Props {
  settings: Settings;
  /** The last that could be read, for the names that its formulas may use. */
  study: Study;
}

/** Other spellings of an option. They have a field only if the link uses them. */
const SPELLINGS = ["minimize", "maximize"];

function OptionField({
  settings,
  study,
  help: [option, value, help],
}: Props & { help: OptionHelp }): JSX.Element | null {
  const derivedProps = { settings, shot: shotIn(study), derived: study as Derived };
  const given = textsOf(settings.options, option);
  if (option === "table") return <TablePicker settings={settings} />;
  if (option === "surface" || option === "friction")
    return <PlankFormula {...derivedProps} option={option} />;
  if (option === "column") return <Columns {...derivedProps} />;
  if (SPELLINGS.includes(option) && given.length === 0) return null;
  const texts = REPEATABLE.includes(option) || given.length === 0 ? [...given, ""] : given;
  return (
    <div class="option">
      {texts.map((text, i) => {
        const label = i === 0 ? option : `${option} ${String(i + 1)}`;
        const changesFor = (next = "") => ({
          [option]: texts.with(i, next.trim()).filter(Boolean),
        });
        return value === "formula" || value === "equation" ? (
          <FormulaField
            key={i}
            {...{ label, text, settings, changesFor }}
            placeholder=""
            grammar={{ option, scope: scopeFor(derivedProps), isEquation: value === "equation" }}
          />
        ) : (
          <TextField
            key={i}
            {...{ label, text }}
            option={i === Math.max(0, given.length - 1) ? option : undefined}
            placeholder={value === "value" ? undefined : value}
            isWide
            onText={(next) => editingTable(settings).change(changesFor(next))}
          />
        );
      })}
      <p class="hint">{help}</p>
    </div>
  );
}

export function OptionFields({
  groups,
  ...props
}: Props & { groups: readonly OptionGroup[] }): JSX.Element {
  return (
    <div>
      {groups.map(([heading, options]) => {
        const [title, note] = heading.split(/ \((.*)\)$/) as [string, string?];
        return (
          <Fold
            key={title}
            title={title}
            isInUse={options.some(([option]) => textsOf(props.settings.options, option).length > 0)}
          >
            {note && <p class="hint">As on the command line; {note}.</p>}
            {options.map((help) => (
              <OptionField key={help[0]} help={help} {...props} />
            ))}
          </Fold>
        );
      })}
    </div>
  );
}
