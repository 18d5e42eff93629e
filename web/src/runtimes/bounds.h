// There is no sanitizer library for this target. This stands in for its report of an array's index.
// Unless the environment asks for the report, the program goes on as it would on a judge.
#ifdef __cplusplus
extern "C" {
#endif

struct teenshark_type {
    unsigned short kind, info;
    char name[1];
};

struct teenshark_subscript {
    const char *file;
    unsigned line, column;
    const struct teenshark_type *array, *index;
};

// Under other names, so that none is taken from the program.
char *teenshark_getenv(const char *) __asm__("getenv");
int teenshark_dprintf(int, const char *, ...) __asm__("dprintf");

__attribute__((weak)) void __ubsan_handle_out_of_bounds(const struct teenshark_subscript *at, long index) {
    if (!teenshark_getenv("SANITIZE")) return;
    // The info is twice the logarithm of the width, plus the sign. A wide value comes by address.
    long long value = at->index->info / 2 > 5 ? *(long long *)index : index;
    teenshark_dprintf(2, "%s:%u: runtime error: index %lld out of bounds for type %s\n", at->file, at->line,
                      value, at->array->name);
    __builtin_trap();
}

#ifdef __cplusplus
}
#endif
