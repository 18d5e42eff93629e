/* Teenage Shark on a flat array of 16 cells. */
#include <stdio.h>

typedef struct { int num[16], dir[16]; } Sea;

static const int dx[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int dy[8] = {0, -1, -1, -1, 0, 1, 1, 1};

/* The next cell in direction d, or -1 at the wall. */
static int next(int p, int d) {
    int x = p / 4 + dx[d], y = p % 4 + dy[d];
    return x < 0 || x > 3 || y < 0 || y > 3 ? -1 : x * 4 + y;
}

static int dfs(Sea s, int shark) {
    int prey = s.num[shark], best = 0;
    s.num[shark] = 0;
    for (int n = 1; n <= 16; n++) {
        int p = 0, q;
        while (p < 16 && s.num[p] != n) p++;
        if (p == 16) continue;
        int d = s.dir[p];
        while ((q = next(p, d)) < 0 || q == shark) d = (d + 1) % 8;
        s.num[p] = s.num[q];
        s.dir[p] = s.dir[q];
        s.num[q] = n;
        s.dir[q] = d;
    }
    for (int p = shark; (p = next(p, s.dir[shark])) >= 0;) {
        int got = s.num[p] ? dfs(s, p) : 0;
        if (got > best) best = got;
    }
    return prey + best;
}

int main(void) {
    Sea s;
    for (int p = 0; p < 16; p++) {
        if (scanf("%d %d", &s.num[p], &s.dir[p]) != 2) return 1;
        s.dir[p]--;
    }
    printf("%d\n", dfs(s, 0));
    return 0;
}
