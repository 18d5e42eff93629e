// Teenage Shark: a flat vector of tuples, searched by a lambda.
#include <algorithm>
#include <functional>
#include <iostream>
#include <tuple>
#include <vector>

using Sea = std::vector<std::tuple<int, int>>;

int main() {
    const int dr[] = {-1, -1, 0, 1, 1, 1, 0, -1}, dc[] = {0, -1, -1, -1, 0, 1, 1, 1};
    auto ahead = [&](int cell, int way) {
        int r = cell / 4 + dr[way], c = cell % 4 + dc[way];
        return r < 0 || r > 3 || c < 0 || c > 3 ? -1 : r * 4 + c;
    };
    std::function<int(Sea, int)> eat = [&](Sea sea, int shark) {
        auto [meal, heading] = sea[shark];
        sea[shark] = {0, 0};
        for (int fish = 1; fish <= 16; fish++) {
            for (int cell = 0; cell < 16; cell++) {
                auto &[number, way] = sea[cell];
                if (number != fish) continue;
                while (ahead(cell, way) < 0 || ahead(cell, way) == shark) way = (way + 1) % 8;
                std::swap(sea[cell], sea[ahead(cell, way)]);
                break;
            }
        }
        int best = 0;
        for (int cell = ahead(shark, heading); cell >= 0; cell = ahead(cell, heading)) {
            if (std::get<0>(sea[cell])) best = std::max(best, eat(sea, cell));
        }
        return meal + best;
    };
    Sea start(16);
    for (auto &[number, way] : start) {
        std::cin >> number >> way;
        way--;
    }
    std::cout << eat(start, 0) << '\n';
}
