// Runs a C++ solution for the judge. README.md has the protocol.
//
// This is included above the solution, where the solution's macros cannot reach it.

#include "frog_jump_entry.h"

#ifdef _WIN32
#include <io.h>
#include <process.h>
// Declared here, as windows.h would take names such as min and far from the solution.
extern "C" __declspec(dllimport) unsigned long __stdcall WaitForSingleObject(void*, unsigned long);
#define FROG_JUMP_NOWHERE "NUL"
#else
#include <pthread.h>
#include <unistd.h>
#define FROG_JUMP_NOWHERE "/dev/null"
#endif

namespace frog_jump {

// With room for a whole table as a local array.
constexpr unsigned stack_bytes = 64 << 20;

// Copies of the standard streams, which the solution may read, close or reopen, even as it loads.
// This is defined before the solution, and so is made before anything of its own.
const struct Streams {
  std::FILE* rivers = fdopen(dup(0), "r");
  std::FILE* messages = fdopen(dup(2), "w");
  bool prints = std::getenv("FROG_JUMP_PRINTS") && *std::getenv("FROG_JUMP_PRINTS");

  Streams() {
    if (!std::freopen(FROG_JUMP_NOWHERE, "r", stdin)) std::_Exit(1);
    if (!prints && !std::freopen(FROG_JUMP_NOWHERE, "w", stdout)) std::_Exit(1);
    // Unbuffered, so that prints survive a crash.
    if (prints) std::setvbuf(stdout, nullptr, _IONBF, 0);
  }
} streams;

void say(const char* message) {
  std::fprintf(streams.messages, "\n%s %s\n", std::getenv("FROG_JUMP_MARKER"), message);
  std::fflush(streams.messages);
}

// Not by <chrono>, which is slow to compile.
long long microseconds() {
#ifdef _WIN32
  return std::clock() * (1000000LL / CLOCKS_PER_SEC);
#else
  timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
#endif
}

void serve() {
  if (!entry) return say("absent");
  say("ready");
  for (unsigned count; std::fscanf(streams.rivers, "%u", &count) == 1;) {
    Stones stones(count);
    for (int& stone : stones) {
      if (std::fscanf(streams.rivers, "%d", &stone) != 1) return;
    }
    let_streams_print(streams.prints);
    try {
      const long long started = microseconds();
      const bool answer = entry(stones);
      char message[48];
      std::snprintf(message, sizeof message, "answer %lld %s", microseconds() - started, answer ? "true" : "false");
      say(message);
    } catch (const std::bad_alloc&) {
      say("memory");
    }
  }
}

}  // namespace frog_jump

int main() {
#ifdef _WIN32
  const auto start = [](void*) { return frog_jump::serve(), 0U; };
  const auto thread = _beginthreadex(nullptr, frog_jump::stack_bytes, start, nullptr, 0, nullptr);
  return !thread || WaitForSingleObject(reinterpret_cast<void*>(thread), ~0UL);
#else
  const auto start = [](void* nothing) { return frog_jump::serve(), nothing; };
  pthread_attr_t attributes;
  pthread_t thread;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, frog_jump::stack_bytes);
  return pthread_create(&thread, &attributes, start, nullptr) || pthread_join(thread, nullptr);
#endif
}
