// Teenage Shark: split arrays with a layer for each depth, and loops written as macros.
#include <cstdio>
#include <cstring>

#define rep(i, n) for (int i = 0; i < (n); i++)

int number[18][4][4], way[18][4][4];
const int step[8][2] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};

bool inside(int r, int c) { return r >= 0 && r < 4 && c >= 0 && c < 4; }

void swim(int k, int fish, int sr, int sc) {
    rep(r, 4) rep(c, 4) if (number[k][r][c] == fish) {
        for (int d = way[k][r][c];; d = (d + 1) % 8) {
            int y = r + step[d][0], x = c + step[d][1];
            if (!inside(y, x) || (y == sr && x == sc)) continue;
            number[k][r][c] = number[k][y][x], way[k][r][c] = way[k][y][x];
            number[k][y][x] = fish, way[k][y][x] = d;
            return;
        }
    }
}

int eat(int k, int r, int c) {
    memcpy(number[k], number[k - 1], sizeof number[k]);
    memcpy(way[k], way[k - 1], sizeof way[k]);
    int meal = number[k][r][c], d = way[k][r][c], best = 0;
    number[k][r][c] = 0;
    rep(fish, 16) swim(k, fish + 1, r, c);
    while (inside(r += step[d][0], c += step[d][1])) {
        int rest = number[k][r][c] ? eat(k + 1, r, c) : 0;
        if (rest > best) best = rest;
    }
    return meal + best;
}

int main() {
    rep(r, 4) rep(c, 4) {
        if (scanf("%d %d", &number[0][r][c], &way[0][r][c]) != 2) return 1;
        way[0][r][c]--;
    }
    printf("%d\n", eat(1, 0, 0));
}
