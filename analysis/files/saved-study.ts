// A saved study: versioned JSON with the inputs, and a fingerprint of what they gave.

import { z } from "zod";
import { frozen, SURVEY_METHODS } from "../model/grid.ts";
import { InputError, messageOf } from "../model/input-error.ts";
import { mapParameters, PARAMETER_NAMES } from "../model/parameters.ts";
import { TABLE_NAMES, WAX_NAMES } from "../model/presets.ts";
import { FATES } from "../model/result.ts";
import { ENGINE_NAMES } from "../model/shot.ts";
import { fingerprint, type Fingerprint } from "../studies/repeat.ts";
import { listOf, type Study } from "../studies/study.ts";
import { decodeText } from "./table/decode.ts";

const FORMAT = "shufflelab-study";
/** A later version must still read every earlier one: tests/fixtures/ keeps a file of each. */
const STUDY_VERSION = 1;

export interface SavedStudy extends Fingerprint {
  study: Study;
  /** The named figure that was on show. */
  figure?: string;
}

const numbers = z.array(z.number());
const grid = z.strictObject({ x: numbers, y: numbers, values: numbers });
const name = z.enum(PARAMETER_NAMES);
const shot = z.strictObject({
  ...mapParameters(() => z.number().optional()),
  table: z.enum(TABLE_NAMES).optional(),
  wax: z.enum(WAX_NAMES).optional(),
  engine: z.enum(ENGINE_NAMES).optional(),
  survey: grid
    .extend({ measured: z.enum(SURVEY_METHODS).optional() })
    .transform(frozen)
    .optional(),
  waxMap: grid.transform(frozen).optional(),
});
const axis = z.union([
  z.strictObject({ name, values: numbers }),
  z.strictObject({
    name,
    from: z.number(),
    to: z.number(),
    count: z.int(),
    log: z.boolean().optional(),
  }),
]);
const sampling = { samples: z.int(), seed: z.int() };
const savedStudy = z.object({
  engine_version: z.int(),
  figure: z.string().optional(),
  study: z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("shot"), shot }),
    z.strictObject({ kind: z.literal("sweep"), shot, axes: z.array(axis) }),
    z.strictObject({
      kind: z.literal("sensitivity"),
      shot,
      inputs: z.array(z.strictObject({ name, low: z.number(), high: z.number() })),
      ...sampling,
    }),
    z.strictObject({
      kind: z.literal("scatter"),
      shot,
      spread: z.strictObject({ speed: z.number(), angle: z.number(), offset: z.number() }),
      ...sampling,
    }),
  ]),
  digest: z.string().regex(/^[0-9a-f]{64}$/, "expected 64 hexadecimal digits"),
  sample: z
    .array(
      z.object({
        index: z.int().min(0),
        x_m: z.number(),
        y_m: z.number(),
        drift_m: z.number(),
        time_s: z.number(),
        fate: z.enum(FATES),
        accuracy_m: z.number(),
      }),
    )
    .min(1),
});

export function writeStudy(study: Study, digest: string, figure?: string): string {
  const { engine_version, sample } = fingerprint(listOf(study), digest);
  const file = {
    format: FORMAT,
    version: STUDY_VERSION,
    engine_version,
    figure,
    study,
    digest,
    sample,
  };
  return `${JSON.stringify(file, null, 1)}\n`;
}

function parseJson(contents: Uint8Array | string): Record<string, unknown> {
  const text = decodeText(contents);
  try {
    return Object(JSON.parse(text)) as Record<string, unknown>;
  } catch (error) {
    throw new InputError(
      `expected a saved study, but this is not whole JSON (${messageOf(error).replace(/\s+/g, " ")})`,
    );
  }
}

export function readStudy(contents: Uint8Array | string): SavedStudy {
  const file = parseJson(contents);
  if (file.format !== FORMAT)
    throw new InputError(
      `expected a saved study, with "format": "${FORMAT}". Make one with --save, or with Save study on a page`,
    );
  if (typeof file.version === "number" && file.version > STUDY_VERSION) {
    throw new InputError(
      `this study is in format version ${String(file.version)}, and this shufflelab reads up to version ${String(STUDY_VERSION)}. Open it with a newer shufflelab`,
    );
  }
  const { data, error } = savedStudy.extend({ version: z.literal(STUDY_VERSION) }).safeParse(file);
  if (!data)
    throw new InputError(
      `the study is damaged at ${error.issues[0].path.join(".")}: ${error.issues[0].message}`,
    );
  const { shots } = listOf(data.study);
  if (data.sample.some(({ index }) => index >= shots))
    throw new InputError("the study is damaged: its sample names shots that it does not have");
  return data;
}
