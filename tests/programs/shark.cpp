// Teenage Shark: a grid of numbers plus a fish table, copied for each branch.
#include <cstdio>

struct Fish {
    int x, y, d;
    bool alive;
};

struct Sea {
    int grid[4][4];  // 0 is empty
    Fish fish[17];
};

const int dx[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dy[8] = {0, -1, -1, -1, 0, 1, 1, 1};
int best = 0;

bool inside(int x, int y) {
    return x >= 0 && x < 4 && y >= 0 && y < 4;
}

void moveFish(Sea &s, int sx, int sy) {
    for (int n = 1; n <= 16; n++) {
        Fish &f = s.fish[n];
        if (!f.alive) continue;
        for (int i = 0; i < 8; i++) {
            int nd = (f.d + i) % 8;
            int nx = f.x + dx[nd], ny = f.y + dy[nd];
            if (!inside(nx, ny)) continue;
            if (nx == sx && ny == sy) continue;
            int other = s.grid[nx][ny];
            if (other > 0) {
                s.fish[other].x = f.x;
                s.fish[other].y = f.y;
            }
            s.grid[f.x][f.y] = other;
            s.grid[nx][ny] = n;
            f.x = nx;
            f.y = ny;
            f.d = nd;
            break;
        }
    }
}

void dfs(Sea s, int x, int y, int score, int eaten) {
    int prey = s.grid[x][y];
    int dir = s.fish[prey].d;
    s.fish[prey].alive = false;
    s.grid[x][y] = 0;
    score += prey;
    eaten++;
    if (score > best) best = score;

    moveFish(s, x, y);

    for (int step = 1; step <= 3; step++) {
        int tx = x + dx[dir] * step, ty = y + dy[dir] * step;
        if (!inside(tx, ty)) break;
        if (s.grid[tx][ty] == 0) continue;
        dfs(s, tx, ty, score, eaten);
    }
}

int main() {
    Sea sea = {};
    for (int r = 0; r < 4; r++) {
        for (int c = 0; c < 4; c++) {
            int a, b;
            if (scanf("%d %d", &a, &b) != 2) return 1;
            sea.grid[r][c] = a;
            sea.fish[a] = {r, c, b - 1, true};
        }
    }
    dfs(sea, 0, 0, 0, 0);
    printf("%d\n", best);
    return 0;
}
