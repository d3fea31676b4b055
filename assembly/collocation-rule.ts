// Where the collocation step's nodes and weights lie in memory.

import { dot, Pair, Records } from "./lanes";
import * as limits from "./limits";
import { Stage } from "./term";

/** As analysis/engine/collocation-rule.ts makes it, with each number in both lanes. */
@unmanaged
export class Node {
  clock: Pair;
  elapsed: Pair;
  lengthWeight: Pair;
  timeWeight: Pair;
  lastMode: Pair;
  secondLastMode: Pair;

  @inline static at(i: i32): Node {
    return changetype<Node>(rule + offsetof<MissedTime>() + <usize>(i * NODE_BYTES));
  }
  /** These follow the fields above in memory. */
  @inline influence(j: i32): Pair {
    return load<Pair>(changetype<usize>(this) + sizeof<Pair>() * j, offsetof<Node>());
  }
  @inline delay(j: i32): Pair {
    return this.influence(limits.NODES + j);
  }
  /** The delay here from stages j and j + 1. */
  @inline twoDelays(stages: Records<Stage>, j: i32): Pair {
    return dot(this.delay(j), stages[j].speedGain, this.delay(j + 1), stages[j + 1].speedGain);
  }
  /** The bend here from stages j and j + 1. */
  @inline two(stages: Records<Stage>, j: i32): Pair {
    return dot(
      this.influence(j),
      stages[j].lateralRate,
      this.influence(j + 1),
      stages[j + 1].lateralRate,
    );
  }
}
const NODE_BYTES: i32 = <i32>(offsetof<Node>() + 2 * sizeof<Pair>() * limits.NODES);

@unmanaged
export class MissedTime {
  linear: Pair;
  quadratic: Pair;
}

/** In: a MissedTime and then the nodes, written once by the caller. */
export const rule = memory.data(<i32>offsetof<MissedTime>() + limits.NODES * NODE_BYTES, 16);
