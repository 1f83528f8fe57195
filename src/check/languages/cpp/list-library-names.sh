#!/usr/bin/env bash
# Writes library_names.txt: the words that the standard headers have once they are preprocessed.
# A library starts its private names with an underscore, so the rest are the public ones.
# It reads GNU's library from this machine, and LLVM's from the page's compiler, which `npm ci` installs.
set -euo pipefail
cd "$(dirname "$0")"
export LC_ALL=C
root=$(git rev-parse --show-toplevel)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
tar --extract --directory "$scratch" --file "$root/node_modules/@yowasp/clang/gen/llvm-resources.tar"

headers() {
  local preprocess=(-std=c++2b -w -E -dD -P -x c++)
  g++ "${preprocess[@]}" -include bits/stdc++.h /dev/null
  # An older Clang meets an `#error` in these newer headers, and still prints them whole.
  clang++ "${preprocess[@]}" --target=wasm32-wasi -nostdlibinc \
    -isystem "$scratch/include/c++/v1" -isystem "$scratch/include/wasm32-wasip1" \
    -DFROG_JUMP_ALL_HEADERS "$root/src/check/languages/cpp/driver/bits/stdc++.h" || true
  # Those of C++23 that only a later GCC has.
  echo generator move_only_function stacktrace spanstream ispanstream ospanstream \
    float16_t float32_t float64_t float128_t bfloat16_t
}

# `headers.rs` takes a constant such as INT_MAX for the library's without looking it up.
headers | sed 's/"[^"]*"//g' | grep -oE '\b[A-Za-z]\w+' | grep -vE '^[A-Z0-9_]*_[A-Z0-9_]*$' | sort -u |
  tr '\n' ' ' | fold -sw 110 | sed 's/ $//' >library_names.txt
