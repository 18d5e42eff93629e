// A solution with one mistake in it. `teenshark check examples/wrong.cpp` finds it.
#include <algorithm>
#include <cstdio>

const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int DC[8] = {0, -1, -1, -1, 0, 1, 1, 1};

struct Fish {
    int number;  // 0 for none
    int direction;
};
struct Sea {
    Fish at[4][4];
};

bool inside(int r, int c) { return r >= 0 && r < 4 && c >= 0 && c < 4; }

void move_fish(Sea& sea, int number, int shark_r, int shark_c) {
    for (int cell = 0; cell < 16; cell++) {
        int r = cell / 4, c = cell % 4;
        Fish& fish = sea.at[r][c];
        if (fish.number != number) continue;
        for (int turns = 0; turns < 8; turns++) {
            int d = (fish.direction + turns) % 8;
            int nr = r + DR[d], nc = c + DC[d];
            if (!inside(nr, nc) || (nr == shark_r && nc == shark_c)) continue;
            std::swap(fish, sea.at[nr][nc]);
            return;
        }
    }
}

int eat(Sea sea, int r, int c) {
    Fish meal = sea.at[r][c];
    sea.at[r][c].number = 0;
    for (int number = 1; number <= 16; number++) move_fish(sea, number, r, c);

    int best = 0;
    for (int distance = 1; distance <= 3; distance++) {
        int nr = r + DR[meal.direction] * distance, nc = c + DC[meal.direction] * distance;
        if (inside(nr, nc) && sea.at[nr][nc].number) best = std::max(best, eat(sea, nr, nc));
    }
    return meal.number + best;
}

int main() {
    Sea sea{};
    for (auto& row : sea.at) {
        for (Fish& fish : row) {
            if (scanf("%d %d", &fish.number, &fish.direction) != 2) return 1;
            fish.direction--;
        }
    }
    printf("%d\n", eat(sea, 0, 0));
}
