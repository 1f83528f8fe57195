// The sweep in each language, with blanks for what the hints have told.

/**
 * `lookUp` is the structure that finds a stone by its position.
 * @type {Record<string, {lookUp: string, skeleton: string}>}
 */
export const SKELETONS = {
  python: {
    lookUp: "a dict of sets",
    skeleton: `class Solution:
    def canCross(self, stones: List[int]) -> bool:
        arrivals = {stone: set() for stone in stones}
        arrivals[0].add(____)  # the start
        for stone in stones:
            for k in arrivals[stone]:
                for jump in (____, ____, ____):  # the step
                    if jump > 0 and ____ in arrivals:  # a stone?
                        arrivals[stone + jump].add(____)
        return len(arrivals[____]) > 0
`,
  },
  cpp: {
    lookUp: "an unordered_map of sets",
    skeleton: `class Solution {
public:
    bool canCross(vector<int>& stones) {
        unordered_map<long long, set<int>> arrivals;
        for (int stone : stones) arrivals[stone] = {};
        arrivals[0].insert(____);  // the start
        for (long long stone : stones)
            for (int k : arrivals[stone])
                for (int jump : {____, ____, ____})  // the step
                    if (jump > 0 && arrivals.count(____))  // a stone?
                        arrivals[stone + jump].insert(____);
        return !arrivals[____].empty();
    }
};
`,
  },
  javascript: { lookUp: "a Map of Sets", skeleton: script("var canCross = function(stones) {", "") },
  typescript: {
    lookUp: "a Map of Sets",
    skeleton: script("function canCross(stones: number[]): boolean {", "<number>"),
  },
  java: {
    lookUp: "a HashMap of sets",
    skeleton: `class Solution {
    public boolean canCross(int[] stones) {
        Map<Integer, Set<Integer>> arrivals = new HashMap<>();
        for (int stone : stones) arrivals.put(stone, new HashSet<>());
        arrivals.get(0).add(____);  // the start
        for (int stone : stones)
            for (int k : arrivals.get(stone))
                for (int jump : new int[] {____, ____, ____})  // the step
                    if (jump > 0 && arrivals.containsKey(____))  // a stone?
                        arrivals.get(stone + jump).add(____);
        return !arrivals.get(____).isEmpty();
    }
}
`,
  },
  rust: {
    lookUp: "a HashMap of sets",
    skeleton: `use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn can_cross(stones: Vec<i32>) -> bool {
        let mut arrivals: HashMap<i32, HashSet<i32>> = HashMap::new();
        arrivals.extend(stones.iter().map(|&stone| (stone, HashSet::new())));
        arrivals.insert(0, HashSet::from([____])); // the start
        for &stone in &stones {
            for k in arrivals[&stone].clone() {
                for jump in [____, ____, ____] { // the step
                    if jump > 0 && arrivals.contains_key(&(____)) { // a stone?
                        arrivals.entry(stone + jump).or_default().insert(____);
                    }
                }
            }
        }
        !arrivals[&____].is_empty()
    }
}
`,
  },
  go: {
    lookUp: "a map of maps",
    skeleton: `func canCross(stones []int) bool {
    arrivals := map[int]map[int]bool{}
    for _, stone := range stones {
        arrivals[stone] = map[int]bool{}
    }
    arrivals[0][____] = true // the start
    for _, stone := range stones {
        for k := range arrivals[stone] {
            for _, jump := range []int{____, ____, ____} { // the step
                if jump > 0 && arrivals[____] != nil { // a stone?
                    arrivals[stone+jump][____] = true
                }
            }
        }
    }
    return len(arrivals[____]) > 0
}
`,
  },
};

/**
 * @param {string} firstLine
 * @param {string} typeOfJumps
 */
function script(firstLine, typeOfJumps) {
  return `${firstLine}
    const arrivals = new Map(stones.map((stone) => [stone, new Set${typeOfJumps}()]));
    arrivals.get(0).add(____);  // the start
    for (const stone of stones)
        for (const k of arrivals.get(stone))
            for (const jump of [____, ____, ____])  // the step
                if (jump > 0 && arrivals.has(____))  // a stone?
                    arrivals.get(stone + jump).add(____);
    return arrivals.get(____).size > 0;
};
`;
}
