package programmers

import "fmt"

type cell struct{ y, x int }

func solution(board [][]int) int {
	n := len(board)
	free := func(c cell) bool { return c.y >= 0 && c.x >= 0 && c.y < n && c.x < n && board[c.y][c.x] == 0 }
	start := [2]cell{{0, 0}, {0, 1}}
	seconds, todo := map[[2]cell]int{start: 0}, [][2]cell{start}
	for ; len(todo) > 0; todo = todo[1:] {
		from := todo[0]
		if from[0] == (cell{n - 1, n - 1}) || from[1] == (cell{n - 1, n - 1}) {
			fmt.Println("visited", len(seconds))
			return seconds[from]
		}
		for _, way := range []cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			a, b := cell{from[0].y + way.y, from[0].x + way.x}, cell{from[1].y + way.y, from[1].x + way.x}
			if !free(a) || !free(b) {
				continue
			}
			next := [][2]cell{{a, b}}
			if a != from[1] && b != from[0] {
				next = append(next, [2]cell{from[0], a}, [2]cell{from[1], b})
			}
			for _, to := range next {
				if _, seen := seconds[to]; !seen {
					seconds[to], todo = seconds[from]+1, append(todo, to)
				}
			}
		}
	}
	return 0
}

func main() { fmt.Println(solution([][]int{{0, 0}, {0, 0}})) }
