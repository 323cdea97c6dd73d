// The fewest steps from S to G, or -1.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    std::string maze;
    for (std::string row; std::cin >> row;) maze += row;
    std::vector<int> steps(maze.size(), -1);
    std::queue<int> open;
    open.push(maze.find('S'));
    steps[open.front()] = 0;
    for (; !open.empty(); open.pop()) {
        int at = open.front();
        for (int d : {1, 3, 5, 7}) {
            int r = at / cols + d / 3 - 1, c = at % cols + d % 3 - 1, next = r * cols + c;
            if (r < 0 || r >= rows || c < 0 || c >= cols || maze[next] == '#' || steps[next] >= 0) continue;
            steps[next] = steps[at] + 1;
            open.push(next);
        }
    }
    std::cout << steps[maze.find('G')] << '\n';
}
