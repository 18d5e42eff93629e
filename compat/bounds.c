// Reports an array's index out of range, as the sanitizers' library would, for the toolchains that
// lack it: MinGW, and Clang for WebAssembly. Unless asked by SANITIZE, it lets the program go on.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

struct type {
    uint16_t kind, info;
    char name[1];
};

struct subscript {
    const char *file;
    uint32_t line, column;
    const struct type *array, *index;
};

#ifdef __cplusplus
extern "C"
#endif
void __ubsan_handle_out_of_bounds(void *place, void *index) {
    const struct subscript *at = (const struct subscript *)place;
    if (!getenv("SANITIZE")) return;
    // The info is twice the logarithm of the width, plus one if signed. A wide value comes by address.
    int bits = 1 << at->index->info / 2;
    long value = bits > 8 * (int)sizeof index ? (long)*(int64_t *)index : (long)(int32_t)(intptr_t)index;
    fprintf(stderr, "%s:%d: runtime error: index %ld out of bounds for type %s\n", at->file, (int)at->line, value,
            at->array->name);
    fflush(stderr);
    _Exit(1);
}
