// Tells of a failed check, with its line, where the compiler's own library for that is missing:
// in WebAssembly, and on MinGW. The compiler puts calls to these functions into the solution.

#include "frog_jump_fail.h"

// Where a check is in the source, and for arithmetic the type that it is done in.
struct FrogJumpCheck {
  const char* file;
  unsigned line;
  unsigned column;
  const struct Type {
    unsigned short kind;
    unsigned short width;
    char name;
  }* type;
};

[[noreturn]] inline void frog_jump_check_failed(void* check, const char* fault) {
  const auto* place = static_cast<FrogJumpCheck*>(check);
  frog_jump::fail(place->file, place->line, fault);
}

[[noreturn]] inline void frog_jump_overflowed(void* check) {
  char fault[200];
  const char* type = &static_cast<FrogJumpCheck*>(check)->type->name;
  std::snprintf(fault, sizeof fault, "signed integer overflow: the result does not fit in type %s", type);
  frog_jump_check_failed(check, fault);
}

extern "C" {

void __ubsan_handle_out_of_bounds_abort(void* check, void*) { frog_jump_check_failed(check, "index out of bounds"); }
void __ubsan_handle_missing_return(void* check) {
  frog_jump_check_failed(check, "execution reached the end of a value-returning function without returning a value");
}
void __ubsan_handle_add_overflow_abort(void* check, void*, void*) { frog_jump_overflowed(check); }
void __ubsan_handle_sub_overflow_abort(void* check, void*, void*) { frog_jump_overflowed(check); }
void __ubsan_handle_mul_overflow_abort(void* check, void*, void*) { frog_jump_overflowed(check); }
void __ubsan_handle_divrem_overflow_abort(void* check, void*, void*) { frog_jump_overflowed(check); }
void __ubsan_handle_negate_overflow_abort(void* check, void*) { frog_jump_overflowed(check); }

}  // extern "C"
