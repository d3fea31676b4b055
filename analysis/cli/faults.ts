// The system's errors, in its own words.

import { getSystemErrorMap } from "node:util";

export function faultOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function cannotWrite(path: string, error: unknown): string {
  return `cannot write ${path}: ${faultOf(error)}`;
}

/** Such a fault lies with the disk, not with the name that was typed. */
export function isOutOfRoom(error: unknown): boolean {
  return ["ENOSPC", "EDQUOT", "EFBIG"].includes((error as NodeJS.ErrnoException).code ?? "");
}
