// What LeetCode includes, and the way in which a driver calls the solution.

// All the standard headers take seconds to compile. So at first a file gets only these, and those of
// the names that it uses, which the judge lists in frog_jump_supplied.h.
#include <algorithm>
#include <cassert>
#include <climits>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <type_traits>
#include <utility>
#include <vector>

// GNU's library checks the indexes of every other vector. An overrun of this one stays inside its
// word of bits, where the sanitizer cannot see it either.
#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 12 && _GLIBCXX_RELEASE <= 14
template <>
constexpr std::vector<bool>::reference std::vector<bool>::operator[](size_type __n) {
  __glibcxx_assert(__n < this->size());
  return begin()[__n];
}
template <>
constexpr bool std::vector<bool>::operator[](size_type __n) const {
  __glibcxx_assert(__n < this->size());
  return begin()[__n];
}
#elif defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 200000
// LLVM's and Apple's library has the same gap. These must be `constexpr` just if its own are.
#ifdef __cpp_lib_constexpr_vector
#define FROG_JUMP_AS_DECLARED constexpr
#else
#define FROG_JUMP_AS_DECLARED inline
#endif
template <>
FROG_JUMP_AS_DECLARED std::vector<bool>::reference std::vector<bool>::operator[](size_type __n) {
  assert(__n < size());
  return begin()[__n];
}
template <>
FROG_JUMP_AS_DECLARED std::vector<bool>::const_reference std::vector<bool>::operator[](size_type __n) const {
  assert(__n < size());
  return begin()[__n];
}
#endif

#include "frog_jump_supplied.h"
#include "frog_jump_walk.h"

// Ours, which is empty unless the judge has asked for every header.
#include <bits/stdc++.h>

namespace frog_jump {

using Stones = std::vector<int>;

// Null if the solution cannot be called with any vector of numbers.
inline bool (*entry)(const Stones&) = nullptr;

// A stream that has failed does not even format what it is given.
inline void let_streams_print([[maybe_unused]] bool prints) {
#ifdef FROG_JUMP_HAS_IOSTREAM
  for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) {
    stream->clear(prints ? std::ios::goodbit : std::ios::failbit);
    stream->setf(std::ios::unitbuf);
  }
#endif
}

// An instance goes on the heap, because a member array can be larger than the stack.
template <class Class>
struct Made {
  Class* const instance = new Class();
  Class* operator->() const { return instance; }
  ~Made() { delete instance; }
};

// The judge puts one of these below the solution, with a lambda that calls it. It sets `entry`.
struct Entry {
  template <class Call>
  explicit Entry(Call) {
    take_first_that_fits<Call, int, long long, long, unsigned, unsigned long, unsigned long long, double>();
  }

  template <class Call, class Number, class... Others>
  static void take_first_that_fits() {
    if constexpr (std::is_invocable_r_v<bool, Call, std::vector<Number>&>) {
      entry = [](const Stones& given) -> bool {
        std::vector<Number> stones(given.begin(), given.end());
        return Call()(stones);
      };
    } else if constexpr (sizeof...(Others) > 0) {
      take_first_that_fits<Call, Others...>();
    }
  }
};

}  // namespace frog_jump

#ifdef FROG_JUMP_USES_STD
using namespace std;
#endif
