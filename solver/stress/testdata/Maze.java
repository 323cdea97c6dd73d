import java.io.*;
import java.util.*;

/** The fewest steps from S to G, or -1. */
public class Maze {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(sizes.nextToken()), cols = Integer.parseInt(sizes.nextToken());
        StringBuilder maze = new StringBuilder();
        for (int r = 0; r < rows; r++) maze.append(in.readLine());
        int[] steps = new int[rows * cols];
        Arrays.fill(steps, -1);
        Queue<Integer> open = new ArrayDeque<>(List.of(maze.indexOf("S")));
        steps[open.peek()] = 0;
        while (!open.isEmpty()) {
            int at = open.poll();
            for (int d = 1; d < 9; d += 2) {
                int r = at / cols + d / 3 - 1, c = at % cols + d % 3 - 1, next = r * cols + c;
                if (r < 0 || r >= rows || c < 0 || c >= cols || maze.charAt(next) == '#' || steps[next] >= 0) continue;
                steps[next] = steps[at] + 1;
                open.add(next);
            }
        }
        System.out.println(steps[maze.indexOf("G")]);
    }
}
