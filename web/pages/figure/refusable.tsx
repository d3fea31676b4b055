// Controls whose change may be refused, and which then say why.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { faultOf } from "../../app/fault.ts";
import { type Route, route } from "../../app/route.ts";
import { Select, Tick } from "../../controls/choices.tsx";
import { Problem } from "../../controls/problem.tsx";

function useRefusable<Value>(
  onChange: (value: Value) => void,
): [(value: Value) => void, JSX.Element | false] {
  const [refusal, setRefusal] = useState<{ message: string; at: Route }>();
  const change = (value: Value): void => {
    try {
      onChange(value);
    } catch (error) {
      setRefusal({ message: faultOf(error).message, at: route.value });
    }
  };
  return [change, refusal?.at === route.value && <Problem text={refusal.message} />];
}

export function Switch({ onChange, ...tick }: Parameters<typeof Tick>[0]): JSX.Element {
  const [change, problem] = useRefusable(onChange);
  return (
    <>
      <Tick {...tick} onChange={change} />
      {problem}
    </>
  );
}

export function Choice({ onChange, ...select }: Parameters<typeof Select<string>>[0]): JSX.Element {
  const [change, problem] = useRefusable(onChange);
  return (
    <>
      <Select {...select} onChange={change} />
      {problem}
    </>
  );
}
