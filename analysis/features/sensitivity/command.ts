import type { Command } from "commander";
import { HAND_OPTIONS, optionsIn } from "../../study/options.ts";
import { SCATTER } from "./scatter-kind.ts";
import { SENSITIVITY } from "./kind.ts";
import { InputError } from "../../model/input-error.ts";
import { textOf } from "../../model/shot/options.ts";
import { addWorkersFlag } from "../../cli/running.ts";
import { addSaveFlag } from "../../cli/saving.ts";
import { doStudy, studyCommand, type StudyFlags } from "../../cli/study-command.ts";

/** With a hand, it is the scatter command. */
export function defineSensitivity(program: Command): void {
  const options = [...SENSITIVITY.options, HAND_OPTIONS];
  const { command, texts } = studyCommand(program, "sensitivity", { ...SENSITIVITY, options });
  addWorkersFlag(addSaveFlag(command)).action(async (flags: StudyFlags) => {
    const hasHand = texts().some(([option]) => optionsIn(HAND_OPTIONS).includes(option));
    if (hasHand && textOf(texts(), "of") !== undefined)
      throw new InputError(
        "is for effects and indices. To work a formula out from a hand's chances, use sweep --hand with --column",
        "of",
      );
    await (hasHand ? doStudy(SCATTER, texts(), flags) : doStudy(SENSITIVITY, texts(), flags));
  });
}
