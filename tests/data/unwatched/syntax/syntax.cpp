// Much of what learners write. It prints a digest of all that it works out.
#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define all(v) v.begin(), v.end()
#define X first
#define Y second
#define SQUARE(a) ((a) * (a))
#define endl '\n'
using namespace std;
typedef pair<int, int> pii;
using Grid = vector<vector<int>>;

long long digest;
void note(long long n) { digest = (digest * 31 + n + 1000) % 1000003; }

enum Way { UP, DOWN };
enum class Kind { Fish, Shark };
struct Bits { unsigned number : 5, way : 3; bool alive : 1; };
struct Fish {
    int x = 0, y = 0;
    static const int LIMIT = 4;
    Fish() {}
    Fish(int x, int y) : x(x), y(y) {}
    bool operator<(const Fish& other) const { return tie(x, y) < tie(other.x, other.y); }
    Fish& turn() { this->y++; return *this; }
} fishes[3], *chosen = NULL;
typedef struct { int a[2]; union { int u; char c; }; } Plain;
template <class T> T twice(T a, int by = 2) { return a * by; }
const int N = 4, WAYS[2][2] = {{0, 1}, {1, 0}};
int table[N][N];
int& cell(int r) { return table[r][r]; }
pii both(int a) { return {a, a + 1}; }
void fill_all(int rows[][N], int (&same)[N][N], int* one) { rows[1][1] = same[0][0] = *one; }
void nothing(int) { return note(1); }

void containers() {
    vector<bool> seen(5, false);
    seen[1] = true;
    seen[2] = !seen[1];
    bool was = seen[1];
    if (seen[1] && was) note(2);
    for (auto bit : seen) note(bit);
    swap(seen[1], seen[3]);
    bitset<8> bits;
    bits[2] = 1;
    note(bits[2] + bits.count());
    map<int, pii> where;
    map<pii, int> who{{{1, 2}, 3}};
    where[3] = {1, 2};
    where[4].X++;
    who[{2, 2}] += 5;
    for (auto& [key, place] : where) note(key + place.X + place.Y);
    for (auto it = who.begin(); it != who.end(); ++it) note(it->second);
    queue<tuple<int, int, Grid>> todo;
    todo.push({1, 2, Grid(2, vector<int>(2, 7))});
    todo.emplace(3, 4, Grid{{1}});
    while (!todo.empty()) {
        auto [a, b, grid] = todo.front();
        todo.pop();
        int c, d;
        tie(c, d) = both(a);
        tie(c, ignore) = make_pair(d, b);
        note(c + grid[0][0] + get<0>(make_tuple(d, 1)));
    }
    priority_queue<int, vector<int>, greater<int>> heap;
    heap.push(3);
    set<Fish> school{Fish(1, 2), {0, 1}};
    array<array<int, 2>, 2> square{};
    vector<int> row{3, 1, 2}, other(row), sized(N);
    sort(all(row), [&](int a, int b) { return a > b; });
    sort(all(other), greater<int>());
    vector<int> moved = std::move(other);
    auto owned = make_unique<Fish>(1, 2);
    string word = "ab";
    word += 'c';
    word[0]++;
    note(*max_element(all(row)) + heap.top() + school.begin()->y + square[1][1] + owned->y);
    note(max({row[0], moved[1], 1}) + word[0] + (word == "bbc") + other.size() + sized.size());
}

void control(int n) {
    int lengths[n], grid[n][n];
    memset(grid, 0, sizeof grid);
    rep(i, n) lengths[i] = SQUARE(i + 1);
    rep(i, n) rep(j, n) if (i == j) grid[i][j] = lengths[i]; else continue;
    note(grid[2][2] + sizeof(lengths) / sizeof(lengths[0]));
    switch (n) {
        case 1:
            int late;
            late = 2;
            note(late);
            break;
        case 3: {
            int own = n * 2;
            note(own);
        }
        default:
            note(9);
    }
    int i = 0;
again:
    if (++i < 3) goto again;
    if (i == 3) goto done;
    int skipped;
    skipped = 4;
    note(skipped);
done:
    do i--; while (i > 0);
    for (int a = 0, b = 5; a < b; a++, b--) note(a * b);
    for (int k : {1, 2}) note(k);
    while (n--) note(n);
    if (int left = n + 3; left > 1) note(left);
    try { throw 3; } catch (int thrown) { note(thrown); }
}

void values() {
    Bits bits = {3, 7, true};
    bits.way = bits.way + 2;
    bits.number++;
    note(bits.way + bits.number + bits.alive);
    int a = 1, b(2), c{3}, &same = a, *at = &b;
    (a > b ? a : b) = 7;
    a < b ? note(a) : note(b);
    same += *at += c;
    a = b = c;
    a ^= b, b ^= 1;
    const int size = N + 1;
    array<int, size> fixed{};
    static int calls = 0;
    char letter = 'a' + a;
    unsigned char small = 255;
    small++;
    double half = a / 2.0;
    Way way = a ? UP : DOWN;
    Fish never();
    Kind kind = Kind::Shark;
    Plain plain = {{1, 2}, {3}};
    chosen = a > 100 ? NULL : &fishes[1];
    chosen->turn().turn();
    fishes[0] = Fish(a, b);
    fishes[2] = {b, c};
    const Fish& kept = Fish(5, 6);
    Fish* made = new Fish(1, 2);
    int** rows = new int*[2];
    rows[0] = new int[2]();
    cell(2) = 4;
    cell(2)++;
    fill_all(table, table, &c);
    function<int(int)> down = [&](int n) -> int { return n ? n + down(n - 1) : 0; };
    auto self = [&, b](auto&& me, int n) -> int { return n ? me(me, n - 1) + b : 0; };
    auto count = [a]() mutable { return ++a; };
    auto constant = [] { return size; };
    nothing(0);
    note(down(3) + self(self, 2) + count() + constant() + ++calls + letter + small + (int)half);
    note(way + (kind == Kind::Shark) + plain.u + fishes[1].y + kept.x + made->y + rows[0][1]);
    note(table[2][2] + twice(a) + twice<long long>(b, 3) + WAYS[1][0] + fixed.size() + kept.LIMIT);
    delete made;
}

int main(void) {
    ios::sync_with_stdio(false), cin.tie(0);
    cout.tie(NULL);
    containers();
    control(3);
    values();
    cout << digest << endl;
}
