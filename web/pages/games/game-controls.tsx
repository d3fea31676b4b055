// Who is playing, by what rules, on what, and with what help.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  RULES,
  RULES_NAMES,
  type RulesName,
} from "../../../analysis/features/games/rules/rules.ts";
import { MAX_TARGET } from "../../../analysis/features/games/terms.ts";
import { sectionChart } from "../../../analysis/features/survey/index.ts";
import { FACTS } from "../../../analysis/model/equipment/facts.ts";
import { TABLE_NAMES, type TableName } from "../../../analysis/model/equipment/presets.ts";
import { equipmentOf } from "../../../analysis/model/equipment/equipment.ts";
import { checkWhole } from "../../../analysis/model/input-error.ts";
import { parseWhole, without } from "../../../analysis/model/shot/options.ts";
import type { Table } from "../../../analysis/model/table.ts";
import { describeShot } from "../../../analysis/study/shot.ts";
import type { Settings } from "../../app/settings.ts";
import { PlotView } from "../../chart/figure.tsx";
import { Group, Select, Tick } from "../../controls/choices.tsx";
import { TextField } from "../../controls/fields.tsx";
import { TableControls } from "../../controls/shot-controls.tsx";
import { lastTableLike, placedOn } from "../../table/current.ts";
import { checkName, NAME_OPTIONS, type PlayOptions } from "./options.ts";
import type { Play } from "./state/use-game.ts";
import { inSentence, nameOf } from "./words.ts";

interface ControlsProps {
  settings: Settings;
  options: PlayOptions;
}

interface GameControlsProps extends ControlsProps {
  /** A name also applies to the game in hand. */
  onNames: Play["rename"];
}

const HANDS = { novice: "Novice", club: "Club", expert: "Expert" };

export function AidControls({ settings, options }: ControlsProps): JSX.Element {
  return (
    <Group title="Aids">
      <Tick
        label="Ghost line and pips"
        value={options.hasAids}
        onChange={(isOn) => settings.change({ aids: isOn ? "on" : "off" })}
      />
      <Select
        label="Your hand"
        value={options.hand}
        choices={{ steady: "Steady", ...HANDS }}
        onChange={(hand) => settings.change({ hand })}
      />
    </Group>
  );
}

function CrossSection({ table }: { table: Table }): JSX.Element {
  const chart = useMemo(() => sectionChart(describeShot({ ...table, speed: 0 }), false), [table]);
  return <PlotView chart={chart} label={`${chart.title}. ${chart.finding("inches")}`} />;
}

function PlayerControls({
  settings,
  options: { lineUp },
  onNames,
}: GameControlsProps): JSX.Element {
  const { terms, opponent, stronger } = lineUp;
  const names = [...lineUp.names, ...lineUp.partners];
  const nameField = (player: number, label: string): JSX.Element => (
    <TextField
      isWide
      label={label}
      text={names[player]}
      onText={(text) => {
        const name = checkName(text, NAME_OPTIONS[player]);
        settings.change({ [NAME_OPTIONS[player]]: name || undefined });
        const [a, b, c, d] = names.with(player, name);
        onNames({ names: [a, b], partners: [c, d] });
      }}
    />
  );
  const isAlone = opponent !== "person";
  return (
    <Group title="The players">
      <Select
        label="Opponent"
        value={opponent}
        choices={{ ...HANDS, person: "A friend" }}
        onChange={(next) => settings.change({ opponent: next })}
      />
      {nameField(0, isAlone ? "Your name" : "Player 1")}
      {terms.isDoubles && nameField(2, isAlone ? "Your partner" : "Their partner, player 3")}
      {!isAlone && nameField(1, "Player 2")}
      {!isAlone && terms.isDoubles && nameField(3, "Their partner, player 4")}
      {RULES[terms.rules].allowsHandicap && (
        <>
          <Select<string>
            label="Handicap"
            value={
              terms.handicap
                ? "colour"
                : stronger === undefined
                  ? "none"
                  : `stronger ${String(stronger + 1)}`
            }
            choices={{
              none: "None",
              "stronger 2": `+1 for ${inSentence(nameOf(lineUp, 0))}`,
              "stronger 1": `+1 for ${nameOf(lineUp, 1)}`,
              ...(terms.handicap && { colour: `+1 against ${terms.handicap}` }),
            }}
            onChange={(key) =>
              settings.change({ handicap: undefined, stronger: key.split(" ").at(1) })
            }
          />
          <p class="hint">The weaker player takes one more for each piece that scores.</p>
        </>
      )}
    </Group>
  );
}

export function GameControls(props: GameControlsProps): JSX.Element {
  const { settings } = props;
  const { terms } = props.options.lineUp;
  const [isOpen, setOpen] = useState(false);
  const rules = RULES[terms.rules];
  const suits = (table: TableName): boolean => equipmentOf({ table }) === equipmentOf(rules);
  const setRules = (name: RulesName): void => {
    const { table } = RULES[name];
    const others = without(
      settings.options,
      "foul-line",
      "handicap",
      "stronger",
      "target",
      "rules",
    );
    if (suits(table)) settings.change({ rules: name });
    else
      settings.replace([["rules", name], ...placedOn(others, lastTableLike([["table", table]]))]);
  };
  const tick = (label: string, option: string, value: boolean): JSX.Element => (
    <Tick
      label={label}
      value={value}
      onChange={(isOn) => settings.change({ [option]: isOn ? "on" : undefined })}
    />
  );
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>The table and the rules</summary>
      <div class="controls">
        <Group title="The game">
          <Select
            label="Rules"
            value={terms.rules}
            choices={Object.fromEntries(RULES_NAMES.map((name) => [name, RULES[name].label]))}
            onChange={setRules}
          />
          <TextField
            label="Play to"
            text={String(terms.target)}
            onText={(text) =>
              settings.change({
                target: String(checkWhole(parseWhole(text, "target"), 1, MAX_TARGET)),
              })
            }
          />
          {rules.hasFoulLine && (
            <Select
              label="Foul line"
              value={terms.foulLine ?? "short"}
              choices={{ short: "Short (nearer)", long: "Long (further)" }}
              onChange={(line) => settings.change({ "foul-line": line })}
            />
          )}
          {tick("Doubles", "doubles", terms.isDoubles)}
          {tick(`${String(FACTS.shotClock.value)}-second shot clock`, "clock", terms.hasClock)}
        </Group>
        <PlayerControls {...props} />
        <TableControls settings={settings} shot={terms.table} presets={TABLE_NAMES.filter(suits)}>
          {isOpen && <CrossSection table={terms.table} />}
        </TableControls>
      </div>
    </details>
  );
}
