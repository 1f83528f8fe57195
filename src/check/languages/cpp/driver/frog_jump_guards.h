// Catches an overrun of an array that was made with new[], where there is no AddressSanitizer.
//
// Each such array gets a guard at both ends. The compiler is told to call one of the functions at the
// end before each read and write, and they look up whether the address is in a guard.

#include <cstdint>
#include <new>

#include "frog_jump_fail.h"

#ifdef __clang__
#define FROG_JUMP_UNWATCHED __attribute__((no_sanitize("coverage")))
#else
#define FROG_JUMP_UNWATCHED __attribute__((no_sanitize_address))
#endif

namespace frog_jump {

// A multiple of 16, so that the array stays aligned. The first guard holds the array's size.
constexpr std::size_t guard_bytes = 16;
constexpr std::size_t region_bytes = 256 << 20;
constexpr unsigned address_bits = sizeof(void*) == 4 ? 32 : 48;
constexpr std::size_t region_count = (1ULL << address_bits) / region_bytes;

// For each region of memory that has had a guard, one bit for each of its bytes.
inline unsigned char* guard_bits[region_count];

FROG_JUMP_UNWATCHED inline void flip_guard(const char* guard) {
  for (std::size_t nth = 0; nth < guard_bytes; nth++) {
    const auto address = reinterpret_cast<std::uintptr_t>(guard + nth);
    unsigned char*& bits = guard_bits[address / region_bytes % region_count];
    if (!bits) bits = static_cast<unsigned char*>(std::calloc(region_bytes / 8, 1));
    if (!bits) fail("program", 0, "out of memory");
    bits[address % region_bytes / 8] ^= 1 << address % 8;
  }
}

FROG_JUMP_UNWATCHED inline bool is_in_a_guard(const void* pointer) {
  const auto address = reinterpret_cast<std::uintptr_t>(pointer);
  const unsigned char* bits = guard_bits[address / region_bytes % region_count];
  return bits && bits[address % region_bytes / 8] >> address % 8 & 1;
}

FROG_JUMP_UNWATCHED inline void watch(const void* pointer) {
  if (is_in_a_guard(pointer)) fail("program", 0, "index out of bounds of an array made with new");
}

FROG_JUMP_UNWATCHED __attribute__((noinline)) inline void* make_array(std::size_t size) {
  // One byte stays free at the end, so that what lies next in memory does not seem to follow a guard.
  constexpr std::size_t extra = 2 * guard_bytes + 1;
  char* block = size < PTRDIFF_MAX - extra ? static_cast<char*>(std::malloc(size + extra)) : nullptr;
  if (!block) fail("program", 0, "out of memory");
  *reinterpret_cast<std::size_t*>(block) = size;
  flip_guard(block);
  flip_guard(block + guard_bytes + size);
  return block + guard_bytes;
}

// Many solutions write `delete` for `delete[]`, and the sanitizer lets them. So this takes both.
FROG_JUMP_UNWATCHED __attribute__((noinline)) inline void release(void* pointer) {
  char* block = static_cast<char*>(pointer);
  if (block && is_in_a_guard(block - 1)) {
    block -= guard_bytes;
    flip_guard(block);
    flip_guard(block + guard_bytes + *reinterpret_cast<std::size_t*>(block));
  }
  std::free(block);
}

}  // namespace frog_jump

void* operator new[](std::size_t size) { return frog_jump::make_array(size); }
void operator delete(void* pointer) noexcept { frog_jump::release(pointer); }
void operator delete[](void* pointer) noexcept { frog_jump::release(pointer); }
void operator delete(void* pointer, std::size_t) noexcept { frog_jump::release(pointer); }
void operator delete[](void* pointer, std::size_t) noexcept { frog_jump::release(pointer); }

#define FROG_JUMP_HOOK(NAME) \
  extern "C" FROG_JUMP_UNWATCHED void NAME(void* at) { frog_jump::watch(at); }
#ifdef __clang__
#define FROG_JUMP_WATCH(BYTES) FROG_JUMP_HOOK(__sanitizer_cov_load##BYTES) FROG_JUMP_HOOK(__sanitizer_cov_store##BYTES)
#else
#define FROG_JUMP_WATCH(BYTES) FROG_JUMP_HOOK(__asan_load##BYTES) FROG_JUMP_HOOK(__asan_store##BYTES)
extern "C" FROG_JUMP_UNWATCHED void __asan_loadN(void* at, std::intptr_t) { frog_jump::watch(at); }
extern "C" FROG_JUMP_UNWATCHED void __asan_storeN(void* at, std::intptr_t) { frog_jump::watch(at); }
extern "C" FROG_JUMP_UNWATCHED void __asan_handle_no_return() {}
extern "C" FROG_JUMP_UNWATCHED void __asan_before_dynamic_init(const void*) {}
extern "C" FROG_JUMP_UNWATCHED void __asan_after_dynamic_init() {}
#endif
FROG_JUMP_WATCH(1)
FROG_JUMP_WATCH(2)
FROG_JUMP_WATCH(4)
FROG_JUMP_WATCH(8)
FROG_JUMP_WATCH(16)
