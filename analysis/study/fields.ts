// The saved form of the fields that several kinds of study share.

import type { Derived } from "../model/derived/derived.ts";
import type { Sampling } from "../model/shot/sampling.ts";
import type { FieldSchema } from "./kind.ts";

export const SHOT_FIELD: FieldSchema = (_, shot) => shot;

export const BOUNDS_FIELD: FieldSchema = (z) =>
  z.array(z.strictObject({ name: z.string(), low: z.number(), high: z.number() }));

export const SPREAD_FIELD: FieldSchema = (z) =>
  z.strictObject({ speed: z.number(), angle: z.number(), offset: z.number() });

export const SAMPLING_FIELDS: Record<keyof Sampling, FieldSchema> = {
  samples: (z) => z.int(),
  seed: (z) => z.int(),
};

export const DERIVED_FIELDS: Record<keyof Derived, FieldSchema> = {
  column: (z) => z.record(z.string(), z.string()).optional(),
  solve: (z, shot) => BOUNDS_FIELD(z, shot).optional(),
  target: (z) => z.array(z.string()).optional(),
  minimise: (z) => z.string().optional(),
  maximise: (z) => z.string().optional(),
  band: (z) => z.boolean().optional(),
  spread: (z, shot) => SPREAD_FIELD(z, shot).optional(),
  samples: (z) => z.int().optional(),
  seed: (z) => z.int().optional(),
};
