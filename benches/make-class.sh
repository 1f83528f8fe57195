#!/usr/bin/env bash
# `benches/make-class.sh FOLDER` puts the benchmarks' class of 40 there, a folder for each submission.
set -euo pipefail
folder=$1
faulty=tests/solutions

# Mostly Python, Java and C++: 20 right, 14 wrong, 4 with no memo and 2 that do not compile.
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
  mkdir -p "$folder/$nth"
  cp "${class[nth]}" "$folder/$nth"
done
