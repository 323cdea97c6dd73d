"""The fewest steps from S to G, or -1."""
from collections import deque

rows, cols = map(int, input().split())
maze = "".join(input() for _ in range(rows))
start = divmod(maze.index("S"), cols)
steps = {start: 0}
queue = deque([start])
while queue:
    row, col = queue.popleft()
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if 0 <= r < rows and 0 <= c < cols and maze[r * cols + c] != "#" and (r, c) not in steps:
            steps[r, c] = steps[row, col] + 1
            queue.append((r, c))
print(steps.get(divmod(maze.index("G"), cols), -1))
