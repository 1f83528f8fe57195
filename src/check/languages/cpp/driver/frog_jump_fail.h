// Ends the program at a fault that one of our checks has found, in the words of the sanitizers.

#pragma once

#include <cstdio>
#include <cstdlib>

namespace frog_jump {

[[noreturn]] inline void fail(const char* file, unsigned line, const char* fault) {
  std::fprintf(stderr, "\n%s:%u: runtime error: %s\n", file, line, fault);
  std::fflush(stderr);
#ifdef __wasm__
  // The page reads the lines of the calls from a trap.
  std::abort();
#else
  // On Windows, `abort` may open a dialog.
  std::_Exit(1);
#endif
}

}  // namespace frog_jump
