// What every stored format shares: JSON that names its format and version, and the shot inside it.

import { z } from "zod";
import { frozen, SURVEY_METHODS } from "../model/grid.ts";
import { InputError, messageOf } from "../model/input-error.ts";
import { mapParameters } from "../model/shot/records/parameters.ts";
import { TABLE_NAMES, WAX_NAMES } from "../model/equipment/presets.ts";
import { ENGINE_NAMES, SPIN_MODELS } from "../model/shot/shot.ts";
import { storedMeter } from "./limits.ts";
import { decodeText } from "./sheet/decode.ts";

export const numbers = z.array(z.number());
const grid = z.strictObject({ x: numbers, y: numbers, values: numbers });

export const shotSchema = z.strictObject({
  ...mapParameters(() => z.number().optional()),
  table: z.enum(TABLE_NAMES).optional(),
  wax: z.enum(WAX_NAMES).optional(),
  engine: z.enum(ENGINE_NAMES).optional(),
  spinModel: z.enum(SPIN_MODELS).optional(),
  weights: z
    .array(z.strictObject({ x: z.number(), y: z.number() }))
    .readonly()
    .optional(),
  restitution: z.number().optional(),
  let: z.record(z.string(), z.union([z.number(), z.string()])).optional(),
  uncertainty: z
    .strictObject({
      names: z.array(z.string()),
      values: numbers,
      covariance: z.array(numbers),
      freedoms: z.number(),
      muScatter: z.number().optional(),
      filmNoise: numbers.optional(),
    })
    .optional(),
  surface: z.string().optional(),
  friction: z.string().optional(),
  survey: grid
    .extend({
      measured: z.enum(SURVEY_METHODS).optional(),
      smoothing: z.number().min(0).optional(),
      resolution: z.number().min(0).optional(),
    })
    .transform(frozen)
    .optional(),
  waxMap: grid.transform(frozen).optional(),
});

export type Fields = Record<string, unknown>;

export interface Format<Contents> {
  /** Its files say "format": "shufflelab-NOUN". */
  noun: string;
  /**
   * The step from version 1 to 2, from 2 to 3, and so on: the last gives what `schema` describes.
   * A step sees a file that nothing has checked. tests/fixtures/ keeps a file of each version.
   */
  upgrades: readonly ((file: Fields) => Fields)[];
  schema: z.ZodType<Contents>;
  howToMake: string;
}

export function writeStored<Contents>(
  { noun, upgrades }: Format<Contents>,
  contents: Contents,
): string {
  const version = upgrades.length + 1;
  const text = `${JSON.stringify({ format: `shufflelab-${noun}`, version, ...contents }, null, 1)}\n`;
  // Nothing is saved that could not be opened.
  storedMeter(noun)(text);
  return text;
}

export function readStored<Contents>(
  { noun, upgrades, schema, howToMake }: Format<Contents>,
  contents: Uint8Array | string,
): Contents {
  const version = upgrades.length + 1;
  storedMeter(noun)(contents);
  const text = decodeText(contents);
  let file;
  try {
    file = Object(JSON.parse(text)) as Fields;
  } catch (error) {
    throw new InputError(
      `expected a saved ${noun}, but this is not whole JSON (${messageOf(error).replace(/\s+/g, " ")})`,
    );
  }
  if (file.format !== `shufflelab-${noun}`)
    throw new InputError(
      `expected a saved ${noun}, with "format": "shufflelab-${noun}". ${howToMake}`,
    );
  if (typeof file.version === "number" && file.version > version) {
    throw new InputError(
      `this ${noun} is in format version ${String(file.version)}, and this shufflelab reads up to version ${String(version)}. Open it with a newer shufflelab`,
    );
  }
  const versioned = z.object({ version: z.int().min(1) }).safeParse(file);
  const parsed = versioned.success
    ? schema.safeParse(
        upgrades.slice(versioned.data.version - 1).reduce((old, step) => step(old), file),
      )
    : versioned;
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new InputError(`the ${noun} is damaged at ${path.join(".")}: ${message}`);
}
