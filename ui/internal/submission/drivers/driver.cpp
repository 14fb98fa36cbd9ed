// The driver for C++. It calls the function of SOURCE_FILE on the grid in input.txt, and writes
// returned.txt. Nearly all of it comes before the program, out of the reach of its macros.
#include <cstdio>
#include <vector>

template <class Cell, class Function>
int gridwright_call(Function function) {
    std::vector<std::vector<Cell>> grid;
    std::FILE *input = std::fopen("input.txt", "r");
    std::fgetc(input);  // the outer bracket
    for (int letter; (letter = std::fgetc(input)) != EOF;) {
        switch (letter) {
        case '[':
            grid.emplace_back();
            break;
        case '0': case '1':
            grid.back().push_back(letter - '0');
            break;
        case '#': case '.': case 'S': case 'B': case 'T':
            grid.back().push_back(letter);
        }
    }
    std::fclose(input);
    const long long result = function(grid);
    std::FILE *returned = std::fopen("returned.txt", "w");
    std::fprintf(returned, "%lld", result);
    return std::fclose(returned);
}

#ifdef ALL_HEADERS
#include <bits/stdc++.h>
#endif
#ifdef LEETCODE
using namespace std;
#endif

#define main gridwright_unused_main
#include SOURCE_FILE
#undef main
#undef int

int main() {
#ifdef LEETCODE
    // On the heap, as a Solution may hold large arrays.
    return gridwright_call<char>([](auto &gridwright_grid) { return (new Solution())->minPushBox(gridwright_grid); });
#else
    return gridwright_call<int>([](auto &gridwright_grid) { return solution(gridwright_grid); });
#endif
}
