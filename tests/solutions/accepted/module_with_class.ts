// wanted: accepted; repairs: any
import { strict as assert } from "node:assert";
import type { Stones } from "./types";

interface State {
  position: number;
  k: number;
}

export default class Solution {
  private seen = new Set<string>();

  canCross(stones: Stones): boolean {
    const isStone = new Set<number>(stones);
    const stack: State[] = [{ position: 0, k: 0 }];
    for (let state; (state = stack.pop()); ) {
      if (state.position === stones[stones.length - 1]) return true;
      for (let k = Math.max(1, state.k - 1); k <= state.k + 1; k++) {
        const position = state.position + k;
        if (!isStone.has(position) || this.seen.has(`${position} ${k}`)) continue;
        this.seen.add(`${position} ${k}`);
        stack.push({ position, k });
      }
    }
    return false;
  }
}

assert(new Solution().canCross([0, 1]));
