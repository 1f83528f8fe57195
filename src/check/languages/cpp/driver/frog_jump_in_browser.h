// Runs a C++ solution for the judge, as WebAssembly. web/js/runtimes/workers/cpp.js calls these functions.
//
// This is included above the solution, where the solution's macros cannot reach it.

#include "frog_jump_checks.h"
#include "frog_jump_entry.h"

namespace frog_jump {

inline Stones stones;
inline bool prints = false;

extern "C" {

__attribute__((export_name("frog_jump_prepare"))) bool frog_jump_prepare(bool wants_prints) {
  prints = wants_prints;
  // Unbuffered, so that prints survive a crash.
  if (prints) std::setvbuf(stdout, nullptr, _IONBF, 0);
  return entry != nullptr;
}

__attribute__((export_name("frog_jump_room"))) int* frog_jump_room(unsigned count) {
  stones.resize(count);
  return stones.data();
}

__attribute__((export_name("frog_jump_call"))) bool frog_jump_call() {
  let_streams_print(prints);
  return entry(stones);
}

}  // extern "C"

}  // namespace frog_jump
