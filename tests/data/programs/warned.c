#include <stdio.h>
#include <string.h>

void copy(int to[4][4], int from[4][4]) {
    memcpy(to, from, sizeof(from));  // warned
}

int find(int n) {
    if (n > 2 && n < 5 || n == 7) return 1;
}  // warned

int turn(int n, int unused) {
    int total;
    switch (n) {
        case 1: n++; case 2: n--;  // warned
    }
	if (n = 3) n++;  // warned
    return total + n;  // warned
}

int main(void) {
    puts("0");
    return 0;
}
