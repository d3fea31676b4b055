import type { JSX } from "preact";

/** What went wrong, if anything: small beside a control, or as a band across the results. */
export function Problem(props: { text?: string; isWide?: boolean }): JSX.Element | null {
  return props.text ? (
    <p class={props.isWide ? "alert" : "problem"} role="alert">
      {props.text}
    </p>
  ) : null;
}
