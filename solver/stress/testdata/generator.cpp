// Prints a small maze for the seed in its argument.
#include <cstdio>
#include <cstdlib>

int main(int, char **argv) {
    srand(atoi(argv[1]));
    int rows = 2 + rand() % 9, cols = 2 + rand() % 9, cells = rows * cols;
    int start = rand() % cells, goal = (start + 1 + rand() % (cells - 1)) % cells;
    printf("%d %d\n", rows, cols);
    for (int at = 0; at < cells; at++) {
        putchar(at == start ? 'S' : at == goal ? 'G' : "#..."[rand() % 4]);
        if (at % cols == cols - 1) putchar('\n');
    }
}
