// A saved study: versioned JSON with the inputs, and a fingerprint of what they gave.

import { z } from "zod";
import { withFlatDiscs } from "../tables/flat-discs.ts";
import { readStored, shotSchema, writeStored, type Format } from "../tables/stored.ts";
import { InputError, quoted } from "../model/input-error.ts";
import { FATES } from "../model/shot/result.ts";
import { UNIT_SYSTEMS, type UnitSystem } from "../model/units.ts";
import { fingerprint, type Fingerprint, type Finished } from "./running/repeat.ts";
import type { FieldSchema, Kind } from "./kind.ts";

/** How a study was being looked at. */
export interface Presentation {
  /** The named figure that was on show. */
  figure?: string;
  units?: UnitSystem;
  /** The page's name for the view that it was in. */
  view?: string;
  /** The output that its figure plots, by its name in formulas. */
  y?: string;
}

export interface Saved<Study> extends Fingerprint, Presentation {
  study: Study;
}

/** What a study's file needs of its kind. */
export type Saving<Study> = Pick<Kind<Study, never, Study>, "check" | "list">;

/** A study of any of these kinds, by name. */
export function studySchemaOf<Study>(kinds: Record<string, { schema: object }>): z.ZodType<Study> {
  const [first, ...others] = Object.entries(kinds).map(([name, { schema }]) => {
    const fields = Object.entries(schema as Record<string, FieldSchema>).map(
      ([field, schemaOf]) => [field, schemaOf(z, shotSchema)] as const,
    );
    return z.strictObject({ ...Object.fromEntries(fields), kind: z.literal(name) });
  });
  return z.discriminatedUnion("kind", [first, ...others]).transform((study) => study as Study);
}

const savedStudy = z.object({
  engine_version: z.int(),
  figure: z.string().optional(),
  units: z.enum(UNIT_SYSTEMS).optional(),
  view: z.string().optional(),
  y: z.string().optional(),
  study: z.unknown(),
  key_numbers: z.array(z.number().nullable()).optional(),
  digest: z.string().regex(/^[0-9a-f]{64}$/, "expected 64 hexadecimal digits"),
  sample: z.array(
    z.object({
      index: z.int().min(0),
      x_m: z.number(),
      y_m: z.number(),
      drift_m: z.number(),
      time_s: z.number(),
      fate: z.enum(FATES),
      accuracy_m: z.number(),
    }),
  ),
});

const STUDY: Format<Saved<unknown>> = {
  noun: "study",
  // Version 2 only added: kinds of study, formulas, units and the view.
  upgrades: [(file) => file, withFlatDiscs],
  schema: savedStudy,
  howToMake: "Make one with --save, or with Save study on a page",
};

/** The text of a study's file. `result` is what the study gave, which a later run is held to. */
export function writeStudyOf<Study>(
  kind: Saving<Study>,
  given: Study,
  result: Finished,
  { figure, units, view, y }: Presentation = {},
): string {
  const study = kind.check(given);
  if (typeof (Object(result) as Finished).digest !== "string")
    throw new InputError(
      `expected the result that a lab gave for the study, not ${quoted(result)}`,
    );
  const { engine_version, ...found } = fingerprint(kind.list?.(study), result);
  return writeStored(STUDY, { engine_version, figure, units, view, y, study, ...found });
}

export function readStudyOf<Study>(
  studySchema: z.ZodType<Study>,
  kindOf: (study: Study) => Saving<Study>,
  contents: Uint8Array | string,
): Saved<Study> {
  const schema = savedStudy.extend({ study: studySchema }) as z.ZodType<Saved<Study>>;
  const saved = readStored({ ...STUDY, schema }, contents);
  const kind = kindOf(saved.study);
  const study = kind.check(saved.study);
  const shots = kind.list?.(study).shots ?? 0;
  if (saved.sample.some(({ index }) => index >= shots))
    throw new InputError("the study is damaged: its sample names shots that it does not have");
  if (saved.sample.length === 0 && shots > 0)
    throw new InputError("the study is damaged: its sample is empty");
  return { ...saved, study };
}
