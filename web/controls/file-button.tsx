import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { InputError, withLocation } from "../../analysis/model/input-error.ts";
import { useProblem } from "./problem.tsx";

const MAX_FILE_MB = 50;

export async function bytesOf(file: File, limitMb = MAX_FILE_MB): Promise<Uint8Array> {
  if (file.size > limitMb * 1e6)
    throw new InputError(`${file.name} is over the limit of ${String(limitMb)} MB`);
  return new Uint8Array(await file.arrayBuffer());
}

/** Reads a file, naming it in any complaint. */
export async function readFile<T>(file: File, read: (bytes: Uint8Array) => T): Promise<T> {
  const bytes = await bytesOf(file);
  return withLocation(
    () => file.name,
    () => read(bytes),
  );
}

interface FileButtonProps {
  isMultiple?: boolean;
  /** If it fails, the reason is shown beside the button. */
  onFiles: (files: File[]) => Promise<unknown>;
  children: ComponentChildren;
}

export function FileButton({ isMultiple, onFiles, children }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [run, problem] = useProblem();
  const open = (input: HTMLInputElement): void => {
    const files = Array.from(input.files ?? []);
    if (files.length > 0) run(() => onFiles(files));
    // Otherwise the same file could not be picked twice running.
    input.value = "";
  };
  return (
    <>
      <button onClick={() => picker.current?.click()}>{children}</button>
      <input
        ref={picker}
        type="file"
        hidden
        multiple={isMultiple}
        onChange={(event) => open(event.currentTarget)}
      />
      {problem}
    </>
  );
}
