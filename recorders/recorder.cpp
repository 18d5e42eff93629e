// Logs a program's steps and the values of its expressions to stderr. It knows nothing of the
// puzzle. src/watch/trace/reader.rs has the format.
#include "teenshark_recorder.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

namespace teenshark_ {
namespace {

const long MAX_BYTES = 14 << 20;
const int MAX_CALL_DEPTH = 150, MAX_NESTING = 6, MAX_WORD = 60;
const int MAX_LINE = 1 << 15, BYTES_PER_FLUSH = 1 << 16;
const Size BLOCKS = 1 << 16, MAX_PROBES = 8;

// Memory that pointers may lead to. What has been allocated and not yet described has items of size 0.
struct Block {
    const void *address;
    Size item_size, count;
};

Block blocks[BLOCKS];

char buffer[BYTES_PER_FLUSH + 2 * MAX_LINE];
char *end = buffer, *line = buffer;
long written;
int depth, nesting;
Detail detail;
bool is_temporary, has_started;

// WebAssembly has no signals, so the site calls this after a crash.
#ifdef __wasm__
__attribute__((export_name("flush_log")))
#endif
void flush() {
    *end++ = '\n';
    written += fwrite(buffer, 1, end - buffer, stderr);
    fflush(stderr);
    end = buffer;
}

void crash(int number) {
    flush();
    signal(number, SIG_DFL);
    raise(number);
}

void digits(unsigned long long value) {
    char reversed[24];
    int length = 0;
    do reversed[length++] = char('0' + value % 10); while (value /= 10);
    while (length) *end++ = reversed[--length];
}

// Each line begins with the end of the last, as the program's own stderr may have left one open.
void begin(char event, int id) {
    if (!has_started) {
        has_started = true;
        atexit(flush);
        signal(SIGSEGV, crash), signal(SIGABRT, crash), signal(SIGFPE, crash), signal(SIGILL, crash);
    }
    if (end - buffer > BYTES_PER_FLUSH) flush();
    *end++ = '\n', *end++ = '\x1e', *end++ = event;
    digits(id);
    line = end;
}

void stop() {
    begin('!', 0);
    flush();
    _Exit(0);
}

// The low bits tell apart all that a solution has.
void address_of(char mark, const void *address) {
    *end++ = ' ', *end++ = mark;
    digits(Size(address) & 0xffffffff);
}

void identity(char mark, const void *address, Size item_size, bool is_array) {
    address_of(mark, address);
    *end++ = is_array ? 'a' : 's';
    digits(item_size);
}

Block &block_at(const void *address, Size item_size) {
    Size first = (Size(address) / 4 + item_size) * 40503;
    for (Size probe = 0;; probe++) {
        Block &block = blocks[(first + probe) % BLOCKS];
        if (block.address == address && block.item_size == item_size) return block;
        if (!block.address || probe == MAX_PROBES) return block = {address, item_size, 0};
    }
}

}  // namespace

void step(char event, int id) {
    if (written > MAX_BYTES) stop();
    begin(event, id);
}

Call::Call(int function) {
    if (++depth > MAX_CALL_DEPTH) stop();
    begin('C', function);
}

Call::~Call() {
    depth--;
    begin('R', 0);
}

void log_value(char event, int site, Detail wanted, Show show, const void *address) {
    is_temporary = event == 'W';
    begin(is_temporary ? 'V' : event, site);
    detail = wanted, nesting = 0;
    show(address);
}

void word(const char *text) {
    *end++ = ' ';
    for (int room = MAX_WORD; room && *text; room--) *end++ = *text++;
}

void number(long long value) {
    word(value < 0 ? "-" : "");
    digits(value < 0 ? -(unsigned long long)value : value);
}

void place(const void *address) {
    if (nesting || !is_temporary) address_of('@', address);
}

bool is_set() {
    if (detail == SHAPE) word("?");
    return detail != SHAPE;
}

bool open(char bracket, const void *address, Size item_size, Size count) {
    if (count) block_at(address, item_size).count = count;
    bool is_described = detail != IDENTITY && nesting < MAX_NESTING && end - line < MAX_LINE;
    identity(is_described ? bracket : '#', address, item_size, count);
    nesting += is_described;
    return is_described;
}

void close(char bracket) {
    nesting--;
    *end++ = ' ', *end++ = bracket;
}

long follow(const void *pointer, Size item_size, bool is_class) {
    if (!pointer) return word("null"), 0;
    Block &allocated = block_at(pointer, 0);
    Size new_items = allocated.count / item_size, items = block_at(pointer, item_size).count;
    bool is_lone = is_class && (new_items ? new_items == 1 : items == 0);
    if (new_items) {
        allocated.count = 0, items = new_items;
        if (detail == IDENTITY) detail = CONTENTS;
    } else if (detail != POINTEE || nesting || !(items || is_lone)) {
        return identity('#', pointer, item_size, !is_lone), 0;
    }
    return is_lone ? -1 : long(items);
}

void *note_block(void *address, Size size) {
    block_at(address, 0).count = size;
    return address;
}

Memory malloc(Size size) { return {note_block(::malloc(size), size)}; }

Memory calloc(Size count, Size size) { return {note_block(::calloc(count, size), count * size)}; }

Memory realloc(void *address, Size size) { return {note_block(::realloc(address, size), size)}; }

}  // namespace teenshark_

void *operator new(teenshark_::Size size, teenshark_::Noted) { return teenshark_::note_block(operator new(size), size); }
void *operator new[](teenshark_::Size size) { return teenshark_::malloc(size); }
void operator delete[](void *address) noexcept { free(address); }
void operator delete[](void *address, teenshark_::Size) noexcept { free(address); }
