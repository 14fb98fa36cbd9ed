package leetcode.hard;

import org.junit.Test;

public class MinimumMoves {
    public int minPushBox(char[][] grid) {
        int[] start = new int[5], ways = {0, 1, 0, -1, 0};
        for (int y = 0; y < grid.length; y++)
            for (int x = 0; x < grid[y].length; x++) {
                int slot = "B S".indexOf(grid[y][x]);
                if (slot >= 0) { start[slot] = y; start[slot + 1] = x; }
            }
        Queue<Pair<Integer, int[]>> todo = new PriorityQueue<>(Comparator.comparing(Pair::getKey));
        Set<String> seen = new HashSet<>();
        for (todo.add(new Pair<>(0, start)); !todo.isEmpty();) {
            int pushes = todo.peek().getKey();
            int[] p = todo.poll().getValue();
            if (grid[p[0]][p[1]] == 'T') return pushes;
            if (!seen.add(String.join(",", "" + p[0], "" + p[1], "" + p[2], "" + p[3]))) continue;
            for (int i = 0; i < 4; i++) {
                int y = p[2] + ways[i], x = p[3] + ways[i + 1], push = y == p[0] && x == p[1] ? 1 : 0;
                int boxY = p[0] + push * ways[i], boxX = p[1] + push * ways[i + 1];
                if (free(grid, y, x) && free(grid, boxY, boxX)) todo.add(new Pair<>(pushes + push, new int[] {boxY, boxX, y, x}));
            }
        }
        return -1;
    }

    static boolean free(char[][] grid, int y, int x) {
        return y >= 0 && x >= 0 && y < grid.length && x < grid[y].length && grid[y][x] != '#';
    }

    @Test
    public void pushesOnce() {
        org.junit.Assert.assertEquals(1, minPushBox(new char[][] {{'S', 'B', 'T'}}));
    }
}
