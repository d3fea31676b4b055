import type { ComponentChildren, JSX } from "preact";

interface SectionProps {
  title: string;
  finding?: ComponentChildren;
  children: ComponentChildren;
}

/** A titled card among a page's results, laid out as a figure is. */
export function Section({ title, finding, children }: SectionProps): JSX.Element {
  return (
    <section class="figure">
      <h2>{title}</h2>
      {finding && <p class="finding">{finding}</p>}
      <div class="card">{children}</div>
    </section>
  );
}
