import type { ComponentChildren, JSX } from "preact";

interface RowsProps {
  headings?: readonly string[];
  /** The first cell of each names it. */
  rows: readonly (readonly ComponentChildren[])[];
  class?: string;
  caption?: string;
}

export function Rows({ headings, rows, caption, ...table }: RowsProps): JSX.Element {
  return (
    <table {...table}>
      {caption && <caption>{caption}</caption>}
      <thead>
        {headings && (
          <tr>
            {headings.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        )}
      </thead>
      <tbody>
        {rows.map((cells) => (
          <tr>
            {cells.map((cell, i) => (i === 0 ? <th scope="row">{cell}</th> : <td>{cell}</td>))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Rows of numbers, which scroll. */
export function Sheet({ label, ...rows }: RowsProps & { label: string }): JSX.Element {
  return (
    <div class="scroller" tabIndex={0} role="region" aria-label={label}>
      <Rows class="numbers" {...rows} />
    </div>
  );
}
