// What a page can add to each shot: outputs of the user's own, and an unsteady hand's samples.

import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { InputError } from "../../../analysis/model/input-error.ts";
import { DEFAULT_HAND_SAMPLES, MAX_HAND_SAMPLES } from "../../../analysis/model/derived/derived.ts";
import { checkOwnName } from "../../../analysis/model/shot/records/constants.ts";
import { HANDS } from "../../../analysis/model/shot/hands.ts";
import { ReaderContext } from "../../app/bench.tsx";
import { changed } from "../../app/settings.ts";
import { Fold, Tick } from "../choices.tsx";
import { TextField } from "../fields.tsx";
import { FormulaField } from "../formula/formula-field.tsx";
import { setDerived, scopeFor, type DerivedProps } from "./editing.ts";
import { SamplingFields, SpreadControls } from "./hand.tsx";

export function Columns(derivedProps: DerivedProps): JSX.Element {
  const { settings, derived } = derivedProps;
  const read = useContext(ReaderContext);
  const columns = Object.entries(derived.column ?? {});
  const add = (typed: string): void => {
    if (typed.trim() === "") return;
    const [name, formula = "abs(y)"] = typed.split(/=(.*)/s).map((part) => part.trim());
    checkOwnName(name, "column");
    if (columns.some(([other]) => other === name))
      throw new InputError(`there is a column called ${name} already`);
    const next = changed(settings.options, { [`column ${name}`]: formula });
    read?.(next);
    settings.replace(next);
  };
  return (
    <>
      {columns.map(([name, text]) => (
        <div class="removable" key={name}>
          <FormulaField
            label={`Column ${name}`}
            {...{ text, settings }}
            grammar={{ option: "column", scope: scopeFor(derivedProps, name) }}
            changesFor={(formula) => ({ [`column ${name}`]: formula })}
          />
          <button
            class="quiet"
            aria-label={`Remove ${name}`}
            onClick={() => settings.change({ [`column ${name}`]: undefined })}
          >
            ×
          </button>
        </div>
      ))}
      <TextField label="New column" placeholder="its name" isWide text="" onText={add} />
    </>
  );
}

export function DerivedControls(derivedProps: DerivedProps): JSX.Element {
  const { column, spread, samples = DEFAULT_HAND_SAMPLES, seed = 0 } = derivedProps.derived;
  return (
    <div>
      <Fold title="Your own columns" isInUse={column !== undefined}>
        <Columns {...derivedProps} />
      </Fold>
      <Fold title="An unsteady hand" isInUse={spread !== undefined}>
        <Tick
          label="Sample an unsteady hand"
          value={spread !== undefined}
          onChange={(isOn) => setDerived(derivedProps, { spread: isOn ? HANDS.club : undefined })}
        />
        {spread && (
          <>
            <SpreadControls
              spread={spread}
              onChange={(next) => setDerived(derivedProps, { spread: next })}
            />
            <SamplingFields
              sampling={{ samples, seed }}
              limits={[1, MAX_HAND_SAMPLES]}
              onChange={(changes) => setDerived(derivedProps, changes)}
            />
          </>
        )}
      </Fold>
    </div>
  );
}
