// Catches an overrun of an array that was made with new[], as AddressSanitizer does on the site.
//
// Each such array gets a guard at both ends. Clang is told to call one of the functions below before
// each read and write, and they look up whether the address is in a guard.

#include <cstdio>
#include <cstdlib>
#include <initializer_list>

#define FROG_JUMP_UNWATCHED __attribute__((no_sanitize("coverage")))

namespace frog_jump {

// A multiple of 16, so that the array stays aligned. The first guard holds the array's size.
constexpr std::size_t guard_bytes = 16;
constexpr std::size_t memory_bytes = 576 << 20;

// One bit for each byte of memory.
inline unsigned char guard_bits[memory_bytes / 8];

FROG_JUMP_UNWATCHED inline void flip_guards(char* array, std::size_t size) {
  for (char* guard : {array - guard_bytes, array + size}) {
    for (std::size_t nth = 0; nth < guard_bytes; nth++) {
      const auto address = reinterpret_cast<std::size_t>(guard) + nth;
      guard_bits[address / 8] ^= 1 << address % 8;
    }
  }
}

FROG_JUMP_UNWATCHED inline bool is_in_a_guard(const void* pointer) {
  const auto address = reinterpret_cast<std::size_t>(pointer) % memory_bytes;
  return guard_bits[address / 8] >> address % 8 & 1;
}

FROG_JUMP_UNWATCHED inline void watch(const void* pointer) {
  if (is_in_a_guard(pointer)) {
    std::fputs("\nprogram: runtime error: index out of bounds of an array made with new\n", stderr);
    std::abort();
  }
}

}  // namespace frog_jump

FROG_JUMP_UNWATCHED __attribute__((noinline)) void* operator new[](std::size_t size) {
  using namespace frog_jump;
  // Past the size of the memory, the sum could wrap. Either way `new` fails.
  char* block = static_cast<char*>(operator new(size < memory_bytes ? size + 2 * guard_bytes : memory_bytes));
  *reinterpret_cast<std::size_t*>(block) = size;
  flip_guards(block + guard_bytes, size);
  return block + guard_bytes;
}

FROG_JUMP_UNWATCHED __attribute__((noinline)) void operator delete[](void* array) noexcept {
  using namespace frog_jump;
  if (!array) return;
  char* block = static_cast<char*>(array) - guard_bytes;
  flip_guards(block + guard_bytes, *reinterpret_cast<std::size_t*>(block));
  std::free(block);
}

// Many solutions write `delete` for `delete[]`, and the command lets them.
FROG_JUMP_UNWATCHED __attribute__((noinline)) void operator delete(void* pointer) noexcept {
  if (pointer && frog_jump::is_in_a_guard(static_cast<char*>(pointer) - 1)) return operator delete[](pointer);
  std::free(pointer);
}

#define FROG_JUMP_WATCH(BYTES)                                                                        \
  extern "C" FROG_JUMP_UNWATCHED void __sanitizer_cov_load##BYTES(void* at) { frog_jump::watch(at); } \
  extern "C" FROG_JUMP_UNWATCHED void __sanitizer_cov_store##BYTES(void* at) { frog_jump::watch(at); }
FROG_JUMP_WATCH(1)
FROG_JUMP_WATCH(2)
FROG_JUMP_WATCH(4)
FROG_JUMP_WATCH(8)
FROG_JUMP_WATCH(16)
