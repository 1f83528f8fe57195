// Runs a C++ solution for the judge. README.md has the protocol.
// The headers that LeetCode supplies are named one by one, as not every compiler has bits/stdc++.h.

#include <pthread.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

namespace frog_jump {

using Stones = std::vector<int>;

// The judge adds the definition to the end of the solution.
bool entry(const Stones& stones);

void say(const char* kind, const char* text) {
  std::fflush(stdout);
  std::fprintf(stderr, "\n%s %s %s\n", std::getenv("FROG_JUMP_MARKER"), kind, text);
}

void* serve(void*) {
  const bool prints = std::getenv("FROG_JUMP_PRINTS") != nullptr;
  // Unbuffered, so that prints survive a crash.
  if (prints) std::setvbuf(stdout, nullptr, _IONBF, 0);
  if (!prints && !std::freopen("/dev/null", "w", stdout)) return nullptr;
  say("ready", "");
  for (std::size_t count; std::scanf("%zu", &count) == 1;) {
    Stones stones(count);
    for (int& stone : stones) {
      if (std::scanf("%d", &stone) != 1) return nullptr;
    }
    for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) {
      stream->clear(prints ? std::ios::goodbit : std::ios::failbit);
      stream->setf(std::ios::unitbuf);
    }
    try {
      say("answer", entry(stones) ? "true" : "false");
    } catch (const std::bad_alloc&) {
      say("memory", "");
    }
  }
  return nullptr;
}

}  // namespace frog_jump

// The loop gets a stack with room for a whole table as a local array.
int main() {
  pthread_attr_t attributes;
  pthread_t thread;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 64 << 20);
  return pthread_create(&thread, &attributes, frog_jump::serve, nullptr) || pthread_join(thread, nullptr);
}

// Last, so that the solution's macros cannot reach the code above.
using namespace std;
#include "solution.cpp"
