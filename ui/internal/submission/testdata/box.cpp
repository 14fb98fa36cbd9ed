class Solution {
    bool seen[20][20][20][20];

public:
    int minPushBox(vector<vector<char>>& grid) {
        int rows = grid.size(), columns = grid[0].size(), ways[] = {0, 1, 0, -1, 0};
        map<char, pair<int, int>> at;
        for (int y = 0; y < rows; y++)
            for (int x = 0; x < columns; x++) at[grid[y][x]] = {y, x};
        auto free = [&](int y, int x) { return y >= 0 && x >= 0 && y < rows && x < columns && grid[y][x] != '#'; };
        deque<array<int, 5>> todo{{at['S'].first, at['S'].second, at['B'].first, at['B'].second, 0}};
        while (!todo.empty()) {
            auto [y, x, boxY, boxX, pushes] = todo.front();
            todo.pop_front();
            if (grid[boxY][boxX] == 'T') return pushes;
            if (exchange(seen[y][x][boxY][boxX], true)) continue;
            for (int i = 0; i < 4; i++) {
                int toY = y + ways[i], toX = x + ways[i + 1];
                bool atBox = toY == boxY && toX == boxX;
                if (atBox && free(toY + ways[i], toX + ways[i + 1])) todo.push_back({toY, toX, toY + ways[i], toX + ways[i + 1], pushes + 1});
                if (!atBox && free(toY, toX)) todo.push_front({toY, toX, boxY, boxX, pushes});
            }
        }
        return -1;
    }
};

int main() {
    cout << "a test of my own" << endl;
}
