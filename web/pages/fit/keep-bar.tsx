// Saving a table: in this browser for the other pages, and as a file for the command.

import type { JSX } from "preact";
import { InputError, listed } from "../../../analysis/model/input-error.ts";
import {
  holdsExample,
  lackOfUncertainty,
  fieldsOf,
  isSameValue,
  type SourcedTable,
} from "../../../analysis/model/table-origins.ts";
import { linkTo } from "../../app/route.ts";
import { Action } from "../../controls/action.tsx";
import { download } from "../../../analysis/plot/browser/download.ts";
import { TextField } from "../../controls/fields.tsx";
import { FileButton, readFile } from "../../controls/file-button.tsx";
import { Section } from "../../controls/section.tsx";
import { shotOptions } from "../../study/grids.ts";
import { adoptTable, editingTable, reviseTable } from "../../table/changing.ts";
import { evidenceIn, shotsIn } from "../../table/current.ts";
import {
  forgetTable,
  keepTable,
  type KeptTable,
  observedOn,
  optionsOf,
  savedTables,
} from "../../table/saved.ts";
import { showValues, Values } from "../../table/values.tsx";
import { readsInHand } from "../../bring-in/use-attempt.ts";
import type { OwnTable } from "./own-table.ts";

const loadFormat = () => import("../../../analysis/tables/saved-table.ts");

/** An example never takes the name of a real table. */
function isReserved(name: string, next: SourcedTable): boolean {
  const old = savedTables.value.get(name);
  return old !== undefined && holdsExample(next) && !holdsExample(old);
}

function mayReplace(name: string, next: KeptTable): boolean {
  const old = savedTables.value.get(name);
  if (!old) return true;
  const fields = fieldsOf(old.table).filter((key) => !isSameValue(old.table[key], next.table[key]));
  const [had, has] = [old, next].map(({ observed = [] }) => shotsIn(observed));
  const lost = [
    ...(fields.length > 0 ? [showValues(old, fields)] : []),
    ...(had === undefined || had === has ? [] : ["shots"]),
  ];
  return (
    lost.length === 0 || confirm(`Replace “${name}”? It would lose its ${listed(lost, "and")}.`)
  );
}

interface KeepBarProps {
  own: OwnTable;
  /** What the view shows, and so what is saved. */
  shown: SourcedTable;
  /** Set if that is an example or a trial, which the user's own table is not to become. */
  isApart: boolean;
  isFitting: boolean;
}

export function KeepBar({ own, shown, isApart, isFitting }: KeepBarProps): JSX.Element {
  const lacking = lackOfUncertainty(shown);
  const usual = holdsExample(shown) ? "Example" : "My table";
  const name = own.name === undefined || isReserved(own.name, shown) ? usual : own.name;
  const checkName = (text: string): void => {
    if (isReserved(text, shown))
      throw new InputError(`“${text}” is a real table. Give the example another name.`);
  };
  const rename = (text: string): void => {
    checkName(text.trim());
    editingTable(own.settings).change({ name: text.trim() || undefined });
  };
  const checkReady = (): void => {
    if (readsInHand.peek() > 0) throw new InputError("A file is still being read.");
    if (isFitting)
      throw new InputError("The fit has not finished, so there is nothing of it to save.");
  };
  const save = (): string | undefined => {
    checkReady();
    checkName(name);
    const observed =
      isApart && holdsExample(shown) ? [] : observedOn(evidenceIn(own.settings.options));
    const kept = { ...shown, observed };
    if (!mayReplace(name, kept)) return undefined;
    keepTable(name, kept);
    if (!isApart)
      reviseTable(own.settings, optionsOf(name, kept), { known: [shown], spared: own.table });
    return "Saved";
  };
  const saveFile = async (): Promise<void> => {
    checkReady();
    const text = (await loadFormat()).writeTable(name, shown.table, shown);
    download("table.json", [text], "application/json");
  };
  return (
    <section class="card keep" aria-label="Keep this table">
      <div class="toolbar">
        <TextField label="Name" text={name} isWide onText={rename} />
        <FileButton
          onFiles={async ([file]) => {
            const opened = await readFile(file, (await loadFormat()).readSavedTable);
            adoptTable(own.settings, optionsOf(opened.name, opened), opened);
          }}
        >
          Open table
        </FileButton>
        <Action run={saveFile}>Download table</Action>
        <Action run={save}>Save table</Action>
      </div>
      <Values sourced={shown} />
      {lacking && <p class="hint">{lacking}</p>}
    </section>
  );
}

export function SavedList(): JSX.Element {
  return (
    <Section title="Saved tables">
      {[...savedTables.value].map(([name, saved]) => (
        <div class="toolbar spaced" key={name}>
          <strong class="table-name">{name}</strong>
          {holdsExample(saved) && <span class="hint">synthetic</span>}
          <a href={linkTo("shot", [["offset", "5"], ...shotOptions(saved.table)])}>Slide a shot</a>
          <a href={linkTo("play", shotOptions(saved.table))}>Play on it</a>
          <button
            aria-label={`Forget ${name}`}
            onClick={() => confirm(`Forget “${name}”?`) && forgetTable(name)}
          >
            Forget
          </button>
        </div>
      ))}
      <p class="hint">
        A saved table stays in this browser, under Table on every page. Give its file to any command
        as <code>--table table.json</code>.
      </p>
    </Section>
  );
}
