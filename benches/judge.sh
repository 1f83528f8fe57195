#!/usr/bin/env bash
# The judge beside only building and running the same file, in seconds, as Markdown tables.
#
#   benches/judge.sh                  every row
#   benches/judge.sh 'Python|Rust'    only the rows whose names match
#
# It builds a release binary, unless FROG_JUMP holds the absolute path of one.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_NUMERIC=C
wanted=${1:-.}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if [[ -z ${FROG_JUMP:-} ]]; then
  cargo build --quiet --release
  FROG_JUMP=target/release/frog-jump
fi

# Adds the least `main` to a file, builds it, and runs it on one small river.
build_and_run() {
  local file=$1 river=0,1,3,5,6,8,12,17
  local copy=$scratch/Main.${file##*.} program=$scratch/program
  cp "$file" "$copy"
  case $file in
  *.py)
    echo "print(Solution().canCross([$river]))" >>"$copy"
    python3 "$copy"
    ;;
  *.js)
    echo "console.log(canCross([$river]));" >>"$copy"
    node "$copy"
    ;;
  *.java)
    echo "class Main { public static void main(String[] args) {
      System.out.println(new Solution().canCross(new int[] {$river})); } }" >>"$copy"
    javac "$copy" && java -cp "$scratch" Main
    ;;
  *.cpp)
    echo "int main() { vector<int> stones{$river}; return !Solution().canCross(stones); }" >>"$copy"
    c++ -O2 "$copy" -o "$program" && "$program"
    ;;
  *.rs)
    echo "struct Solution; fn main() { dbg!(Solution::can_cross(vec![$river])); }" >>"$copy"
    rustc -O --edition 2024 "$copy" -o "$program" && "$program"
    ;;
  esac
}

# `seconds CODE COMMAND...` times a command. Any other exit code than CODE stops the benchmark.
seconds() {
  local expected=$1 code=0 TIMEFORMAT=%R
  shift
  { time "$@" >"$scratch/log" 2>&1 || code=$?; } 2>&1
  if ((code != expected)); then
    cat "$scratch/log" >&2
    echo "$* exited with $code, and not $expected" >&2
    return 1
  fi
}

least() {
  printf '%s\n' "$@" | sort -n | sed -n 1p
}

# `print_row NAME BASELINE TIME`
print_row() {
  awk -v name="$1" -v baseline="$2" -v time="$3" \
    'BEGIN { printf "| %s | %.2f | %.2f | %.2f |\n", name, baseline, time, time / baseline }'
}

# `file_row NAME FILE CODE`. The two sides take turns, and the fastest of three runs counts.
file_row() {
  local name=$1 file=$2 code=$3 plain=() judged=()
  [[ $name =~ $wanted ]] || return 0
  for _ in 1 2 3; do
    plain+=("$(seconds 0 build_and_run "$file")")
    judged+=("$(seconds "$code" "$FROG_JUMP" check --no-mend "$file")")
  done
  print_row "$name" "$(least "${plain[@]}")" "$(least "${judged[@]}")"
}

faulty=tests/solutions
printf '| File | Build and run once | Check | Ratio |\n|---|--:|--:|--:|\n'
file_row "Right, Python" listings/frog_jump.py 0
file_row "Right, JavaScript" listings/frog_jump.js 0
file_row "Right, Java" listings/FrogJump.java 0
file_row "Right, C++" listings/frog_jump.cpp 0
file_row "Right, Rust" listings/frog_jump.rs 0
file_row "Wrong, Python" "$faulty"/wrong_answer/remembers_the_stone.py 1
file_row "No memo, Python" listings/recursion/frog_jump.py 1
file_row "No memo, Java" listings/recursion/FrogJump.java 1

# `mend_row NAME RIGHT`. The slip is the first `true` made false, and with a second one no change mends it.
mend_row() {
  local name="Mend, $1" right=$2 copy=$scratch/slip.${2##*.} plain verdict
  [[ $name =~ $wanted ]] || return 0
  plain=$(fastest 0 "$right")
  sed -E '0,/return [tT]rue/{s/return true/return false/;s/return True/return False/}' "$right" >"$copy"
  verdict=$(fastest 1 --no-mend "$copy")
  print_row "$name, found" "$plain" "$(difference "$(fastest 1 "$copy")" "$verdict")"
  sed -i -E 's/k \+ ([12])/k * 3 * \1 * k/' "$copy"
  verdict=$(fastest 1 --no-mend "$copy")
  print_row "$name, none" "$plain" "$(difference "$(fastest 1 "$copy")" "$verdict")"
}

# `fastest CODE ARGUMENTS...`, of two checks.
fastest() {
  local code=$1
  shift
  least "$(seconds "$code" "$FROG_JUMP" check "$@")" "$(seconds "$code" "$FROG_JUMP" check "$@")"
}

difference() {
  awk -v more="$1" -v less="$2" 'BEGIN { print more - less }'
}

printf '\n| Search | A right check | The search | Ratio |\n|---|--:|--:|--:|\n'
mend_row Python listings/memo/frog_jump.py
mend_row JavaScript listings/memo/frog_jump.js
mend_row Java listings/memo/FrogJump.java
mend_row C++ listings/memo/frog_jump.cpp

name="A class of 40"
[[ $name =~ $wanted ]] || exit 0
benches/make-class.sh "$scratch/class"
one_job=$(seconds 1 "$FROG_JUMP" check --jobs 1 "$scratch/class")
all_jobs=$(seconds 1 "$FROG_JUMP" check "$scratch/class")
printf '\n| Folder | One job | A job for each core | Ratio |\n|---|--:|--:|--:|\n'
print_row "$name" "$one_job" "$all_jobs"
