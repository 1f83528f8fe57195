// Catches a loop that makes the container that it walks move its elements.
//
// On LeetCode such a loop skips elements of a hash table, or reads freed memory of a vector. Another
// library, or a build with no sanitizer, may get away with it. The judge has turned each
// `for (int k : jumps)` into `for (int k : frog_jump_walk(jumps))`.

#include "frog_jump_fail.h"

namespace frog_jump {

template <class Range>
concept HashTable = requires(Range& range) { range.bucket_count(); };

template <class Range>
concept Vector = requires(Range& range) { range.capacity(), range.data(); };

// How many elements a hash table can hold on LeetCode before GNU's library next moves them.
template <class Table>
std::size_t room_on_the_site(const Table& table) {
#ifdef __GLIBCXX__
  return std::max<std::size_t>(table.bucket_count(), 13);
#else
  // It was made with room to spare, or was once fuller, and we cannot tell how much room that leaves.
  if (table.bucket_count() > 2 * table.size() + 1) return SIZE_MAX;
  for (std::size_t room : {13, 29, 59, 127, 257, 541, 1109, 2357, 5087}) {
    if (table.size() <= room) return room;
  }
  return SIZE_MAX;
#endif
}

}  // namespace frog_jump

template <class Range>
class frog_jump_walker {
 public:
  frog_jump_walker(Range& range, unsigned line) : range(range), at(range.begin()), last(range.end()), line(line) {
    if constexpr (frog_jump::HashTable<Range>) room = frog_jump::room_on_the_site(range);
    else room = range.capacity();
  }

  frog_jump_walker& begin() { return *this; }
  frog_jump_walker& end() { return *this; }
  bool operator!=(const frog_jump_walker&) const { return at != last; }
  void operator++() { ++at; }

  auto& operator*() const {
    if (range.size() > room) {
      frog_jump::fail("solution.cpp", line, "this loop adds to the container that it walks, which moves its elements");
    }
    return *at;
  }

 private:
  Range& range;
  decltype(range.begin()) at, last;
  unsigned line;
  std::size_t room;
};

template <class Range>
decltype(auto) frog_jump_walk(Range& range, [[maybe_unused]] unsigned line = __builtin_LINE()) {
#if defined(__GLIBCXX__) && defined(FROG_JUMP_SANITIZER)
  // This is how LeetCode builds it, so it does here just what it does there.
  return range;
#else
  if constexpr (frog_jump::HashTable<Range> || frog_jump::Vector<Range>) return frog_jump_walker<Range>(range, line);
  else return range;
#endif
}
