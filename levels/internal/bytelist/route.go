package bytelist

import "gridwright/model"

// mostThatLeaveARoute returns how many bytes can land on a bare board before the top left
// corner is cut off from the bottom right.
//
// It runs time backwards. With every byte down it floods from the start, and then takes the
// bytes off, last first. Taking off one that the flood has touched lets the flood go on from
// there, so each cell is entered once in all.
func mostThatLeaveARoute(p model.Puzzle) int {
	size, landings := p.Size(), p.Landings()
	touched := make([]bool, size.Area())
	fallen := len(p.Bytes)
	var todo []model.Byte
	touch := func(at model.Point) {
		if size.Contains(at) && !touched[size.Index(at)] {
			touched[size.Index(at)] = true
			if number := int(landings[size.Index(at)]); number == 0 || number > fallen {
				todo = append(todo, model.ByteAt(at))
			}
		}
	}
	touch(model.Point{})
	for exit := size.Point(size.Area() - 1); fallen > 0; fallen-- {
		for len(todo) > 0 {
			at := todo[len(todo)-1].Point()
			if at == exit {
				return fallen
			}
			todo = todo[:len(todo)-1]
			for d := range model.Directions {
				touch(at.Step(d))
			}
		}
		last := p.Bytes[fallen-1]
		if index := size.Index(last.Point()); touched[index] && int(landings[index]) == fallen {
			todo = append(todo, last)
		}
	}
	return 0
}
