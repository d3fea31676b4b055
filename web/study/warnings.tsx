import type { JSX } from "preact";
import { capitalised } from "../../analysis/plot/captions/text.ts";
import { kindNamed, type StudyResult } from "../../analysis/features/studies.ts";
import { units } from "../app/preferences.ts";

/** Whatever the command would warn of. */
export function Warnings({ result }: { result: StudyResult | undefined }): JSX.Element | null {
  const warnings = (result && kindNamed(result.kind).warnings?.(result, units.value)) ?? [];
  if (warnings.length === 0) return null;
  return (
    <div class="notice warnings" role="status" aria-label="Warnings">
      {warnings.map((warning) => (
        <p key={warning}>{capitalised(warning)}</p>
      ))}
    </div>
  );
}
