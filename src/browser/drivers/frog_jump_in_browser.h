// Runs a C++ solution for the judge, as WebAssembly. web/js/runtimes/workers/cpp.js calls these functions.
//
// This is included above the solution, where the solution's macros cannot reach it.

#include "frog_jump_entry.h"

namespace frog_jump {

inline Stones stones;
inline bool prints = false;

// How Clang's checks say where they failed.
struct Place {
  const char* file;
  unsigned line;
};

[[noreturn]] inline void fail(const Place* place, const char* fault) {
  std::fprintf(stderr, "\n%s:%u: runtime error: %s\n", place->file, place->line, fault);
  std::abort();
}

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

// The checks call these. Their own library does not exist for WebAssembly.
void __ubsan_handle_out_of_bounds_abort(const Place* place, void*) { fail(place, "index out of bounds"); }
void __ubsan_handle_missing_return(const Place* place) {
  fail(place, "execution reached the end of a value-returning function without returning a value");
}

}  // extern "C"

}  // namespace frog_jump
