import type { JSX } from "preact";

export interface Tile {
  label: string;
  value: string;
  note: string;
}

/** A row of headline numbers. */
export function Tiles({ tiles }: { tiles: readonly Tile[] }): JSX.Element {
  return (
    <dl class="tiles">
      {tiles.map(({ label, value, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class="value">{value}</dd>
          <dd>{note}</dd>
        </div>
      ))}
    </dl>
  );
}
