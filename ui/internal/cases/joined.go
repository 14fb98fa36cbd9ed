package cases

import (
	"sort"
	"strconv"

	"gridwright/model"
)

// A program that keys what it has visited by "" + row + column takes 1,11 for 11,1. That takes a
// board of 12 by 12, and a way that needs one of the two cells after the other was seen. Random
// boards seldom have one, so these are drawn.

const joinsKeys = "joins coordinates in its keys with nothing between, so that 1,11 is 11,1"

// joiner numbers the distinct keys of one search.
type joiner struct {
	columnFirst bool
	numbers     map[int64]int
}

func newJoiner(columnFirst bool) joiner { return joiner{columnFirst, map[int64]int{}} }

// key writes the digits of coordinates below 100 after those of a prefix, which is not 0.
func (j joiner) key(prefix int64, cells ...model.Point) int {
	digits := prefix
	for _, at := range cells {
		if !j.columnFirst {
			at.X, at.Y = at.Y, at.X
		}
		for _, coordinate := range [...]int{at.X, at.Y} {
			if coordinate >= 10 {
				digits *= 10
			}
			digits = 10*digits + int64(coordinate)
		}
	}
	number, seen := j.numbers[digits]
	if !seen {
		number = len(j.numbers)
		j.numbers[digits] = number
	}
	return number
}

// drawn returns a board from its rows, or from its columns.
func drawn(mode model.Mode, byColumns bool, lines ...string) model.Puzzle {
	pieces := map[byte]model.Cell{'#': model.Wall, 'S': model.Player, 'B': model.Box, 'T': model.Goal}
	letter := func(at model.Point) byte {
		if byColumns {
			return lines[at.X][at.Y]
		}
		return lines[at.Y][at.X]
	}
	p := walled(mode, square(len(lines)), nowhere)
	for index := range p.Size().Area() {
		if at := p.Size().Point(index); letter(at) != '.' {
			p = with(p, pieces[letter(at)], at)
		}
	}
	return p
}

// robotJoinedKeys has the robot lie all along row 1, and then have to lie all along row 11.
func robotJoinedKeys() (all []rareMistake) {
	keys := []func(joiner, model.Pose) int{
		func(j joiner, pose model.Pose) int { return j.key(1, pose.A, pose.B) },
		func(j joiner, pose model.Pose) int { return j.key(int64(1+pose.B.Y-pose.A.Y), pose.A) },
	}
	for _, columnFirst := range []bool{false, true} {
		board := drawn(model.Robot, columnFirst,
			".............",
			".............",
			"###########..",
			".............",
			".............",
			"..###########",
			"..###########",
			"..###########",
			"..###########",
			"..###########",
			"..###########",
			".............",
			"###########..")
		for _, key := range keys {
			answer := func(c Case) Answer {
				j := newJoiner(columnFirst)
				return robotSearch{key: func(pose model.Pose) int { return key(j, pose) }}.answer(c)
			}
			all = append(all, rareMistake{mistake{joinsKeys, answer}, board})
		}
	}
	return all
}

// storekeeperJoinedKeys sends the keeper through both cells, and then the box.
func storekeeperJoinedKeys() (all []rareMistake) {
	walk := drawn(model.Storekeeper, false,
		"############",
		"#..........S",
		"#.##########",
		"#.##########",
		"#.##########",
		"#.##########",
		"#.##########",
		"#.##########",
		"#.##########",
		"#.##########",
		"#.##########",
		"#.BT########")
	for _, columnFirst := range []bool{false, true} {
		push := drawn(model.Storekeeper, columnFirst,
			"##########..#",
			"#########SB..",
			"###########.#",
			"#..########..",
			"#............",
			"#.###########",
			"#.###########",
			"#.###########",
			"#.###########",
			"#.###########",
			"..###########",
			"....T########",
			"#############")
		byPushes := func(c Case) Answer {
			j := newJoiner(columnFirst)
			return boxSearch{key: func(at position) int { return j.key(1, at.box, at.keeper) }}.answer(c)
		}
		bySteps := func(c Case) Answer { return pushesByJoinedSteps(c, newJoiner(columnFirst)) }
		all = append(all, rareMistake{mistake{joinsKeys, bySteps}, walk}, rareMistake{mistake{joinsKeys, byPushes}, push})
	}
	return all
}

// pushesByJoinedSteps is the search that has a state for each step of the keeper.
func pushesByJoinedSteps(c Case, j joiner) Answer {
	p, seen := c.Puzzle, map[int]bool{}
	for pushes, layer := 0, []position{startOf(p)}; len(layer) > 0; pushes++ {
		var pushed []position
		for i := 0; i < len(layer); i++ {
			at := layer[i]
			if p.Grid.At(at.box).Has(model.Goal) {
				return costAnswer(pushes)
			}
			key := j.key(1, at.box, at.keeper)
			if seen[key] {
				continue
			}
			seen[key] = true
			for dir := range model.Directions {
				if to := at.keeper.Step(dir); to != at.box && !isWall(p, to) {
					layer = append(layer, position{to, at.box})
				} else if to == at.box && !isWall(p, to.Step(dir)) {
					pushed = append(pushed, position{to, to.Step(dir)})
				}
			}
		}
		layer = pushed
	}
	return costAnswer(-1)
}

// bytesJoinedKeys needs no board of its own: at 71 by 71, hundreds of cells share a key.
func bytesJoinedKeys() (all []rareMistake) {
	for _, columnFirst := range []bool{false, true} {
		answer := func(c Case) Answer {
			p, j := c.Puzzle, newJoiner(columnFirst)
			keys := make([]int, p.Size().Area())
			for index := range keys {
				keys[index] = j.key(1, p.Size().Point(index))
			}
			key := func(at model.Point) int { return keys[p.Size().Index(at)] }
			steps := func(fallen int) int { return stepsByKey(p, fallen, key, fourSteps()...) }
			blocker := sort.Search(len(p.Bytes)-1, func(index int) bool { return steps(index+1) < 0 })
			return Answer{Cost: strconv.Itoa(steps(p.Fallen)), Blocker: p.Bytes[blocker].Point().String()}
		}
		all = append(all, rareMistake{mistake: mistake{joinsKeys, answer}})
	}
	return all
}
