// What an instrumented C or C++ program calls. It includes nothing, so that it takes no name away
// from the program. recorder.cpp does the logging.
#pragma once

// Old releases of MinGW are still about.
#if defined(__GNUC__) && __GNUC__ < 7 && !defined(__clang__)
#define __builtin_addressof(value) (&(value))
#endif

namespace teenshark_ {

typedef decltype(sizeof 0) Size;
typedef void (*Show)(const void *address);

const Size MAX_ITEMS = 32;

// Called before each statement, and as each pass of a loop begins.
void step(char event, int id);

struct Call {
    explicit Call(int function);
    ~Call();
};

// How much of a value is logged: only which object it is, all that is in it, also what it points
// to, or only the shape of what has yet to be set.
enum Detail { IDENTITY, CONTENTS, POINTEE, SHAPE };

void log_value(char event, int site, Detail detail, Show show, const void *address);
void word(const char *text);
void number(long long value);
// The value that follows lies here.
void place(const void *address);
// False if its value is not to be logged.
bool is_set();
// An array is told from its first row by the size of its items. False if it is only named.
bool open(char bracket, const void *address, Size item_size, Size count);
void close(char bracket);
// How many items there are where a pointer leads, if they are to be described. Otherwise it logs
// which object that is. A lone struct is no array, and counts as -1.
long follow(const void *pointer, Size item_size, bool is_class);
void *note_block(void *address, Size size);

// Overloads are tried from the highest rank down.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <bool> struct If {};
template <> struct If<true> { typedef void Then; };

template <class T> void show(const T &value);

template <class T> void show_items(const T *items, Size count) {
    if (!open('[', items, sizeof(T), count)) return;
    for (Size i = 0; i < count && i < MAX_ITEMS; i++) show(items[i]);
    close(']');
}

template <class T> void show_field(const char *name, const T &value) {
    word(name);
    show(value);
}

template <class T, Size N> void show_as(const T (&items)[N], Rank<8>) { show_items(items, N); }

template <class T, Size = sizeof(T)> void show_as(T *const &pointer, Rank<7>) {
    place(&pointer);
    if (!is_set()) return;
    long count = follow((const void *)pointer, sizeof(T), __is_class(T));
    if (count) count < 0 ? show(*pointer) : show_items(pointer, count);
}

template <class T> auto show_as(const T &value, Rank<6>) -> decltype(value.teenshark_fields()) {
    if (!open('{', &value, sizeof(T), 0)) return;
    value.teenshark_fields();
    close('}');
}

template <class T> auto show_as(const T &pair, Rank<5>) -> decltype(void(pair.second)) {
    if (!open('{', &pair, sizeof(T), 0)) return;
    show_field("first", pair.first);
    show_field("second", pair.second);
    close('}');
}

template <class T, class = typename T::mapped_type>
auto show_as(const T &map, Rank<4>) -> decltype(number(map.begin()->first)) {
    if (!open('{', &map, sizeof(T), 0)) return;
    for (auto item = map.begin(); item != map.end(); ++item) number(item->first), show(item->second);
    close('}');
}

// An item that is made on the spot, as one of a `vector<bool>` is, lies nowhere.
template <class T> void show_item(T &item) { show(item); }
template <class T> void show_item(const T &&item) { word(item ? "true" : "false"); }

template <class T> auto show_as(const T &items, Rank<3>) -> decltype(show_item(*items.begin())) {
    if (!open('[', &items, sizeof(T) + 1, 0)) return;
    Size count = 0;
    for (auto item = items.begin(); item != items.end() && count++ < MAX_ITEMS; ++item) show_item(*item);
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

template <class T> auto show_as(const T &tuple, Rank<2>) -> decltype(void(get<0>(tuple))) {
    if (!open('[', &tuple, sizeof(T) + 1, 0)) return;
    show_elements<0>(tuple, Rank<1>());
    close(']');
}

template <class T> void show_number(const T &value) { number(value); }
inline void show_number(const bool &value) { word(value ? "true" : "false"); }

template <class T> auto show_as(const T &value, Rank<1>) -> decltype(number(value)) {
    if (!__is_class(T)) place(&value);
    if (is_set()) show_number(value);
}

template <class T> void show_as(const T &, Rank<0>) { word("?"); }

template <class T> void show(const T &value) { show_as(value, Rank<8>()); }

template <class T> void show_at(const void *address) { show(*(const T *)address); }

template <class T> void log(char event, int site, Detail detail, const T &value) {
    log_value(event, site, detail, show_at<T>, (const void *)__builtin_addressof(value));
}

struct Value {
    int site;
    explicit Value(int site) : site(site) {}
};

struct Store : Value {
    using Value::Value;
};

// Logs its operand again at the end of the full expression, as a library may change it.
struct Touch : Value {
    using Value::Value;
    mutable Show show = nullptr;
    mutable const void *address = nullptr;
    ~Touch() { if (show) log_value('T', site, POINTEE, show, address); }
};

template <class T> T &operator,(const Value &at, T &value) { return log('V', at.site, IDENTITY, value), value; }
template <class T> T &operator,(const Store &at, T &value) { return log('V', at.site, CONTENTS, value), value; }
template <class T> T &operator,(const Touch &at, T &value) {
    at.show = show_at<T>;
    at.address = (const void *)__builtin_addressof(value);
    return log('V', at.site, IDENTITY, value), value;
}

template <class T> struct Temporary { typedef T Type; };
template <class T> struct Temporary<T &> {};

template <class T> typename Temporary<T>::Type operator,(const Value &at, T &&value) {
    log('W', at.site, CONTENTS, value);
    return static_cast<T &&>(value);
}

template <class T, Size = sizeof(T)> void unset(int site, T &value) {
    log('V', site, __is_trivially_constructible(T) ? SHAPE : CONTENTS, value);
}

// For what no template takes, such as an array of variable length.
inline void unset(int, ...) {}

// As in C, it becomes any pointer.
struct Memory {
    void *address;
    template <class T> operator T *() const { return (T *)address; }
    explicit operator bool() const { return address; }
};

Memory malloc(Size size);
Memory calloc(Size count, Size size);
Memory realloc(void *address, Size size);

struct Noted {};

}  // namespace teenshark_

void *operator new(teenshark_::Size size, teenshark_::Noted);
