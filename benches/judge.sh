#!/usr/bin/env bash
# `benches/judge.sh COMMIT`: the judge beside that of another commit, in seconds, as a Markdown table.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir "$scratch/other" "$scratch/class"
git archive "$1" | tar -x -C "$scratch/other"
cargo build --quiet --release --manifest-path "$scratch/other/Cargo.toml" --target-dir target/other-commit
cargo build --quiet --release
judges=(target/other-commit/release/frog-jump target/release/frog-jump)

# A class of 40, mostly in Python, Java and C++: 20 right, 14 wrong, 4 with no memo and 2 that do not compile.
faulty=tests/solutions
class=(
  listings/{.,memo,.,memo}/{frog_jump.py,FrogJump.java,frog_jump.cpp} listings/{.,memo}/frog_jump.{py,js,rs}
  "$faulty"/accepted/{two_versions.java,no_package.go}
  "$faulty"/wrong_answer/{{remembers_the_stone,returns_nothing,never_slows,key_is_a_sum}.py,stops_at_slow_stone.java}
  "$faulty"/wrong_answer/{caps_jumps.cpp,greedy.rs,first_jump_may_be_two.js}
  "$faulty"/runtime_error/{jump_of_zero.py,square_table.cpp,square_table_{pushed,behind_gap_check}.java}
  "$faulty"/kept_state/{default_argument.py,static_memo.java}
  listings/recursion/{frog_jump.py,FrogJump.java,frog_jump.cpp} "$faulty"/time_limit/no_memo.py
  "$faulty"/compile_error/{missing_semicolon.java,unknown_name.cpp}
)
for nth in "${!class[@]}"; do
  mkdir "$scratch/class/$nth"
  cp "${class[nth]}" "$scratch/class/$nth"
done

# The two take turns, and the faster of two runs counts.
row() {
  TIMEFORMAT=%R
  for judge in "${judges[@]}" "${judges[@]}"; do
    { time "$judge" check "$2" >/dev/null 2>&1 || true; } 2>&1
  done | awk -v name="$1" '{ side = NR % 2; if (NR < 3 || $1 < best[side]) best[side] = $1 }
    END { printf "| %s | %.1f | %.1f | %.2f |\n", name, best[1], best[0], best[0] / best[1] }'
}

printf '| Work | %s | Now | Ratio |\n|---|--:|--:|--:|\n' "$1"
row "A class of ${#class[@]}" "$scratch/class"
row "No memo, Python" listings/recursion/frog_jump.py
row "No memo, Java" listings/recursion/FrogJump.java
row "No memo, C++" listings/recursion/frog_jump.cpp
