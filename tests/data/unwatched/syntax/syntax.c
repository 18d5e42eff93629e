// Much of what learners write. It prints a digest of all that it works out.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define SWAP(a, b) { int t = a; a = b; b = t; }

typedef struct fish { int x, y; struct fish *next; } Fish;
enum way { UP, DOWN };
long long digest;
int map[4][4], new, class[2] = {1, 2};

void note(long long n) { digest = (digest * 31 + n + 1000) % 1000003; }
int compare(const void *a, const void *b) { return *(int *)a - *(int *)b; }
int unfinished(int n) { note(n); }
void copy(int (*to)[4], int from[4][4]) { memcpy(to, from, sizeof(int) * 16); }

int main() {
    Fish one = {.x = 1, .y = 2}, *two = malloc(sizeof(Fish));
    *two = (Fish){3, 4, NULL};
    one.next = two;
    int **rows = calloc(2, sizeof *rows), n = 3, row[n], other[4][4] = {0};
    rows[0] = (int *)malloc(2 * sizeof(int));
    rows[0] = realloc(rows[0], 4 * sizeof(int));
    if (rows[0] == NULL || !two) return 1;
    for (register int i = 0; i < n; i++) row[i] = n - i;
    qsort(row, n, sizeof(int), compare);
    SWAP(row[0], row[1]);
    char small[2] = {n, -1};
    bool is_up = UP == 0;
    enum way way = DOWN;
    map[1][1] = new = class[1];
    copy(other, map);
    unfinished(way);
    for (Fish *it = &one; it; it = it->next) note(MAX(it->x, it->y));
    note(row[0] + other[1][1] + small[0] + is_up);
    free(two);
    printf("%lld\n", digest);
}
