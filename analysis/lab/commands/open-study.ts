import { readInput } from "../../cli/input.ts";
import type { SavedStudy } from "../saved-study.ts";

export async function openStudy(path: string): Promise<SavedStudy> {
  return readInput(path, (await import("../saved-study.ts")).readStudy, "study");
}
