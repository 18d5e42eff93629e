// What an instrumented C or C++ program calls. It includes nothing, so that it takes no name away
// from the program. recorder.cpp does the logging.
#pragma once

namespace teenshark_ {

typedef decltype(sizeof 0) Size;
typedef void (*Show)(const void *address);

const Size MAX_ITEMS = 20;

// Called before each statement, and as each pass of a loop begins, with how many of the function's
// variables are in scope.
void step(char event, int id, int in_scope, bool may_write);
// A negative slot is a global's. A shared variable is seen from other functions too.
int add_variable(int slot, bool is_shared, const char *name, const void *address, Size size,
                 bool is_plain, Show show);
void log_result(long long value);

struct Call {
    Call(int function, int parameters);
    ~Call();
};

void number(long long value);
void opaque();
void field(const char *name);
// False if it is nested too deeply to be shown.
bool open(char bracket);
void close(char bracket);

// Notes memory that pointers may lead to, and tells how much of it lies at an address.
void *add_block(void *address, Size size);
Size bytes_at(const void *address);

// Overloads are tried from the highest rank down.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <bool> struct If {};
template <> struct If<true> { typedef void Then; };

template <class T> void show(const T &value);

template <class T> void show_items(const T *items, Size count) {
    if (count == 0 || !open('[')) return opaque();
    for (Size i = 0; i < count && i < MAX_ITEMS; i++) show(items[i]);
    close(']');
}

template <class T> void show_field(const char *name, const T &value) {
    field(name);
    show(value);
}

template <class T, Size N> void show_as(const T (&items)[N], Rank<6>) { show_items(items, N); }

template <class T, Size = sizeof(T)> void show_as(T *const &pointer, Rank<5>) {
    Size count = bytes_at((const void *)pointer) / sizeof(T);
    count == 1 && __is_class(T) ? show(*pointer) : show_items(pointer, count);
}

template <class T> auto show_as(const T &value, Rank<4>) -> decltype(value.teenshark_fields()) {
    if (!open('{')) return opaque();
    value.teenshark_fields();
    close('}');
}

template <class T> auto show_as(const T &pair, Rank<3>) -> decltype(void(pair.second)) {
    if (!open('{')) return opaque();
    show_field("first", pair.first);
    show_field("second", pair.second);
    close('}');
}

template <class T> auto show_as(const T &items, Rank<2>) -> decltype(void(*items.begin())) {
    if (!open('[')) return opaque();
    Size count = 0;
    for (auto item = items.begin(); item != items.end() && count++ < MAX_ITEMS; ++item) show(*item);
    close(']');
}

// Declared so that `get<I>(tuple)` parses, and finds the library's.
template <Size I> void get();

template <Size I, class T> void show_elements(const T &, Rank<0>) {}
template <Size I, template <class...> class Tuple, class... E>
auto show_elements(const Tuple<E...> &tuple, Rank<1>) -> typename If<(I < sizeof...(E))>::Then {
    show(get<I>(tuple));
    show_elements<I + 1>(tuple, Rank<1>());
}

template <class T> auto show_as(const T &tuple, Rank<1>) -> decltype(void(get<0>(tuple))) {
    if (!open('[')) return opaque();
    show_elements<0>(tuple, Rank<1>());
    close(']');
}

template <class T> auto show_as(const T &value, Rank<1>) -> decltype(number(value)) { number(value); }

template <class T> void show_as(const T &, Rank<0>) { opaque(); }

template <class T> void show(const T &value) { show_as(value, Rank<6>()); }

template <class T> void show_at(const void *address) { show(*(const T *)address); }

template <class T, Size = sizeof(T)> int add(int slot, bool is_shared, const char *name, T *address) {
    return add_variable(slot, is_shared, name, (const void *)address, sizeof(T),
                        __is_trivially_copyable(T), show_at<T>);
}

// For what no template takes, such as an array of variable length.
inline int add(int, bool, const char *, ...) { return 0; }

template <class T> T result(T value) { return log_result((long long)value), value; }

template <class T> T *made(T *object) { return (T *)add_block(object, sizeof(T)); }

void *malloc(Size size);
void *calloc(Size count, Size size);

}  // namespace teenshark_
