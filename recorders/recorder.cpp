// Logs a program's steps and the changes of its variables to stderr. It knows nothing of the
// puzzle. src/watch/recording.rs has the format.
#include "teenshark_recorder.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

namespace teenshark_ {
namespace {

const long MAX_STEPS = 600000, MAX_BYTES = 12 << 20, MAX_CLOCK = CLOCKS_PER_SEC / 2;
const int MAX_CALL_DEPTH = 150, MAX_NESTING = 5, MAX_GLOBALS = 256, MAX_VARIABLES = 16384;
const int MAX_BLOCKS = 512, MAX_TEXT = 8192;
// Larger variables are not compared byte for byte.
const Size MAX_PLAIN = 65536;

struct Variable {
    const char *name;
    const void *address;
    Size size;
    Show show;
    bool is_shared, is_plain;
    // As last logged.
    char *bytes, *text;
};

struct Frame {
    int first, parameters;
};

struct Block {
    const char *start;
    Size size;
};

// The globals, and from MAX_GLOBALS on the variables of each call in turn.
Variable variables[MAX_VARIABLES];
int globals, top = MAX_GLOBALS;
Frame frames[MAX_CALL_DEPTH + 1];
int depth;
Block blocks[MAX_BLOCKS];
int block_count;

char text[MAX_TEXT + 64];
int length, nesting;
bool has_followed_pointer, is_pending = true;

char buffer[1 << 16];
int buffered;
long steps, written;

// WebAssembly has no signals, so the site calls this after a crash.
#ifdef __wasm__
__attribute__((export_name("flush_log")))
#endif
void flush() {
    // The program's own stderr may have left a line open.
    fputc('\n', stderr);
    written += fwrite(buffer, 1, buffered, stderr);
    fflush(stderr);
    buffered = 0;
}

void log_line(char event, const char *name, int id, const char *value) {
    if (buffered > int(sizeof buffer) - 2 * MAX_TEXT) flush();
    buffered += snprintf(buffer + buffered, 2 * MAX_TEXT, "\x1e%c%.99s%s%d%s\n", event, name, *name ? "@" : "", id, value);
}

void stop() {
    log_line('!', "", 0, "");
    flush();
    _Exit(0);
}

void crash(int number) {
    flush();
    signal(number, SIG_DFL);
    raise(number);
}

void append(const char *piece) {
    if (length < MAX_TEXT) length += snprintf(text + length, 64, " %.60s", piece);
}

void log_variable(int index, const char *value) {
    const Variable &variable = variables[index];
    log_line(variable.is_shared ? 'G' : 'L', variable.name, index, value);
}

void look_at(int index) {
    Variable &variable = variables[index];
    if (!variable.address) return;
    if (variable.bytes && !memcmp(variable.bytes, variable.address, variable.size)) return;
    length = nesting = 0;
    has_followed_pointer = false;
    variable.show(variable.address);
    if (length >= MAX_TEXT) strcpy(text, " ?");
    free(variable.bytes);
    variable.bytes = nullptr;
    if (variable.is_plain && !has_followed_pointer && variable.size <= MAX_PLAIN) {
        variable.bytes = (char *)memcpy(::malloc(variable.size), variable.address, variable.size);
    }
    if (variable.text && !strcmp(variable.text, text)) return;
    free(variable.text);
    variable.text = strcpy((char *)::malloc(strlen(text) + 1), text);
    log_variable(index, text);
}

void look() {
    for (int i = 0; i < globals; i++) look_at(i);
    for (int i = MAX_GLOBALS; i < top; i++) {
        if (i >= frames[depth].first || variables[i].is_shared) look_at(i);
    }
}

void remove(int index) {
    Variable &variable = variables[index];
    if (variable.text) log_variable(index, "");
    free(variable.bytes);
    free(variable.text);
    variable = Variable();
}

void keep(int in_scope) {
    while (top > frames[depth].first + in_scope) remove(--top);
}

}  // namespace

void step(char event, int id, int in_scope, bool may_write) {
    keep(in_scope);
    if (is_pending || event == 'I') look();
    log_line(event, "", id, "");
    is_pending = may_write;
    if (++steps % 1024 == 0 && (steps > MAX_STEPS || written > MAX_BYTES || clock() > MAX_CLOCK)) stop();
}

int add_variable(int slot, bool is_shared, const char *name, const void *address, Size size,
                 bool is_plain, Show show) {
    int index = slot < 0 ? globals : frames[depth].first + slot;
    if (index >= (slot < 0 ? MAX_GLOBALS : MAX_VARIABLES)) return 0;
    if (variables[index].address != address || variables[index].name != name) {
        remove(index);
        variables[index] = {name, address, size, show, is_shared, is_plain, nullptr, nullptr};
    }
    if (slot < 0) globals++;
    if (index >= top) top = index + 1;
    is_pending = true;
    return 0;
}

void log_result(long long value) {
    length = 0;
    number(value);
    log_line('L', "return", 0, text);
}

Call::Call(int function, int parameters) {
    if (steps == 0 && depth == 0) {
        atexit(flush);
        signal(SIGSEGV, crash), signal(SIGABRT, crash), signal(SIGFPE, crash), signal(SIGILL, crash);
    }
    if (depth == MAX_CALL_DEPTH) stop();
    if (depth == 0) look();
    frames[++depth] = {top, parameters};
    log_line('C', "", function, "");
}

Call::~Call() {
    // The other variables have been destroyed already.
    keep(frames[depth].parameters);
    if (is_pending) look();
    log_line('R', "", 0, "");
    while (top > frames[depth].first) {
        // They end with the call, which needs no line of its own.
        if (!variables[--top].is_shared) free(variables[top].text), variables[top].text = nullptr;
        remove(top);
    }
    depth--;
    is_pending = true;
}

void number(long long value) {
    char digits[24], *first = digits + sizeof digits;
    unsigned long long rest = value < 0 ? -(unsigned long long)value : value;
    do *--first = char('0' + rest % 10); while (rest /= 10);
    if (value < 0) *--first = '-';
    *--first = ' ';
    while (length < MAX_TEXT && first < digits + sizeof digits) text[length++] = *first++;
    text[length] = 0;
}

void opaque() { append("?"); }

void field(const char *name) { append(name); }

bool open(char bracket) {
    if (nesting == MAX_NESTING || length >= MAX_TEXT) return false;
    nesting++;
    text[length++] = ' ', text[length++] = bracket, text[length] = 0;
    return true;
}

void close(char bracket) {
    nesting--;
    if (length < MAX_TEXT) text[length++] = ' ', text[length++] = bracket, text[length] = 0;
}

void *add_block(void *address, Size size) {
    blocks[block_count++ % MAX_BLOCKS] = {(const char *)address, size};
    return address;
}

void *malloc(Size size) { return add_block(::malloc(size), size); }

void *calloc(Size count, Size size) { return add_block(::calloc(count, size), count * size); }

Size bytes_at(const void *address) {
    has_followed_pointer = true;
    Size most = 0;
    auto consider = [&](const void *start, Size size) {
        Size offset = Size(address) - Size(start);
        if (start && offset < size && size - offset > most) most = size - offset;
    };
    for (int i = 0; i < globals; i++) consider(variables[i].address, variables[i].size);
    for (int i = MAX_GLOBALS; i < top; i++) consider(variables[i].address, variables[i].size);
    for (int i = block_count - 1; i >= 0 && i >= block_count - MAX_BLOCKS && !most; i--) {
        consider(blocks[i % MAX_BLOCKS].start, blocks[i % MAX_BLOCKS].size);
    }
    return most;
}

}  // namespace teenshark_

void *operator new[](teenshark_::Size size) { return teenshark_::malloc(size); }
void operator delete[](void *address) noexcept { free(address); }
void operator delete[](void *address, teenshark_::Size) noexcept { free(address); }
