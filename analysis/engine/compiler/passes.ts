// A processor overlaps only so much work. So a long chain of arithmetic is cut into passes, and each pass
// visits every pair of shots before the next begins. That changes no bit, and saves up to a third.

import { apply, inOrder, isOperation, type Node, slot, type Value } from "./graph.ts";
import type { Assignment } from "./graph.ts";

/** In cycles, roughly: the longest chain in a pass, and each operator's part in it. */
const PASS_LATENCY = 55;
const LATENCIES: Partial<Record<Node["operator"], number>> = { div: 14, sqrt: 18, neg: 1, abs: 1 };
const USUAL_LATENCY = 4;
/** A very long formula has enough to overlap as it is. */
const MAX_PASSES = 12;

export function inPasses(set: readonly Assignment[]): Assignment[][] {
  const operations = inOrder(set.map(([, root]) => root)).filter(isOperation);
  // How long before the end each value must be begun.
  const leads = new Map<Value, number>();
  const leadOf = (value: Value): number => leads.get(value) ?? 0;
  let longest = 1;
  for (const node of operations.toReversed()) {
    const lead = leadOf(node) + (LATENCIES[node.operator] ?? USUAL_LATENCY);
    for (const each of [node, ...node.operands]) leads.set(each, Math.max(leadOf(each), lead));
    longest = Math.max(longest, lead);
  }
  const count = Math.min(Math.ceil(longest / PASS_LATENCY), MAX_PASSES);
  const passOf = (value: Value): number =>
    isOperation(value) ? Math.floor((count * (longest - leadOf(value))) / longest) : 0;

  const passes = Array.from({ length: count }, (): Assignment[] => []);
  const rebuilt = new Map<Value, Value>();
  const carried = new Map<Value, Node>();
  function seenFrom(pass: number, value: Value): Value {
    const own = rebuilt.get(value) ?? value;
    if (!isOperation(value) || passOf(value) === pass) return own;
    const carrier = carried.get(value) ?? slot(`carried ${String(carried.size)}`);
    if (!carried.has(value)) passes[passOf(value)].push([carrier, own]);
    carried.set(value, carrier);
    return carrier;
  }
  for (const node of operations)
    rebuilt.set(
      node,
      apply(node.operator, ...node.operands.map((each) => seenFrom(passOf(node), each))),
    );
  for (const [target, value] of set)
    passes[passOf(value)].push([target, seenFrom(passOf(value), value)]);
  return passes;
}
