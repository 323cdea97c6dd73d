"""Prints a small maze for the seed in its argument."""
import random
import sys

random.seed(int(sys.argv[1]))
rows, cols = random.randint(2, 10), random.randint(2, 10)
cells = ["S", "G"] + random.choices("#...", k=rows * cols - 2)
random.shuffle(cells)
print(rows, cols)
for row in range(rows):
    print("".join(cells[row * cols:(row + 1) * cols]))
