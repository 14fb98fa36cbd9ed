package solver

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gridwright/model"
	"gridwright/solver/internal/onebox"
	"gridwright/solver/internal/sokoban"
	"gridwright/solver/internal/walls"
)

func (storekeeperTools) explain(ctx context.Context, p model.Puzzle) (Explanation, error) {
	region := openRegion(p.Grid)
	unpairedOutside := func(at model.Point) bool {
		return !region[p.Size().Index(at)] && p.Grid.At(at)&(model.Box|model.Goal) != model.Box|model.Goal
	}
	boxes := p.Grid.Find(model.Box)
	if cut := where(boxes, unpairedOutside); len(cut) > 0 {
		return blame(cut, region, "Walls keep the keeper from the box at %s.", "Walls keep the keeper from the boxes at %s."), nil
	}
	if cut := where(p.Grid.Find(model.Goal), unpairedOutside); len(cut) > 0 {
		return blame(cut, region, "Walls cut off the target at %s.", "Walls cut off the targets at %s."), nil
	}
	if len(boxes) == 1 {
		return explainOneBox(ctx, p, boxes[0])
	}
	return explainBoxes(ctx, p, where(boxes, func(at model.Point) bool { return region[p.Size().Index(at)] }))
}

// blame words an explanation for one culprit or for several.
func blame(culprits []model.Point, reach []bool, one, several string) Explanation {
	format := several
	if len(culprits) == 1 {
		format = one
	}
	return Explanation{Text: fmt.Sprintf(format, listed(culprits)), Reach: reach, Culprits: culprits}
}

func explainOneBox(ctx context.Context, p model.Puzzle, box model.Point) (Explanation, error) {
	reach, err := onebox.Range(unlimited(ctx), p.Grid)
	if err != nil {
		return Explanation{}, err
	}
	why := Explanation{Reach: reach, Culprits: []model.Point{box}}
	target := p.Grid.Find(model.Goal)[0]
	cells := 0
	for _, on := range reach {
		if on {
			cells++
		}
	}
	switch closest := nearest(reach, p.Size(), target); {
	case len(frozen(p.Grid, why.Culprits)) > 0:
		why.Text = fmt.Sprintf("The box at %v is in a corner, and can never be pushed.", box)
	case cells == 1:
		why.Text, why.Reach = fmt.Sprintf("The keeper cannot get behind the box at %v to push it.", box), Reach(p)
	case closest == box:
		why.Text = fmt.Sprintf("The box at %v can get no nearer to the target at %v: %s.", box, target, hindrance(p.Grid, box, target))
	default:
		why.Text = fmt.Sprintf("The box gets as far as %v, but no nearer to the target at %v: %s.", closest, target, hindrance(p.Grid, closest, target))
		why.Culprits = append(why.Culprits, closest)
	}
	return why, nil
}

// hindrance says what stops each push towards the target, from the nearest cell that the box can reach.
func hindrance(grid model.Grid, box, target model.Point) string {
	sides := [...]string{model.Up: "above it", model.Down: "below it", model.Left: "to its left", model.Right: "to its right"}
	var causes []string
	for d := range model.Directions {
		switch ahead, behind := box.Step(d), d.Opposite(); {
		case walls.Apart(ahead, target) > walls.Apart(box, target):
		case grid.At(ahead).Has(model.Wall):
			causes = append(causes, "there is a wall "+sides[d])
		case grid.At(box.Step(behind)).Has(model.Wall):
			causes = append(causes, "the keeper has no room to stand "+sides[behind])
		default:
			causes = append(causes, "the keeper cannot get to the cell "+sides[behind])
		}
	}
	return strings.Join(causes, ", and ")
}

// explainBoxes is given the boxes on the keeper's side. The plainest reasons come first.
func explainBoxes(ctx context.Context, p model.Puzzle, boxes []model.Point) (Explanation, error) {
	prospects, err := onebox.NewProspects(unlimited(ctx), p.Grid)
	if err != nil {
		return Explanation{}, err
	}
	reach := Reach(p)
	misplaced := func(at model.Point) bool { return !p.Grid.At(at).Has(model.Goal) }
	if stranded := where(boxes, prospects.Stranded); len(stranded) > 0 {
		return blame(stranded, reach, "The box at %s can reach no target.", "The boxes at %s can reach no target."), nil
	}
	if stuck := where(frozen(p.Grid, boxes), misplaced); len(stuck) > 0 {
		return blame(stuck, reach, "The box at %s is frozen: walls and other boxes hold it off a target for good.",
			"The boxes at %s are frozen: walls and boxes hold them off the targets for good."), nil
	}
	if stuck := Stuck(p); len(stuck) > 0 {
		return blame(stuck, reach, "The box at %s is stuck, and can never reach a target.",
			"The boxes at %s can never all reach targets of their own."), nil
	}
	if !slices.ContainsFunc(boxes, func(at model.Point) bool { return pushable(p.Grid, reach, at) }) {
		return Explanation{Text: "The keeper is shut in, with no box that can be pushed.", Reach: reach, Culprits: beside(p.Size(), reach, boxes)}, nil
	}
	if conflict, found := sokoban.FindConflict(ctx, p.Grid); found && conflict.Targets {
		return blame(conflict.Cells, reach, "No box can be brought to the target at %s.",
			"The targets at %s can never all be filled, in any order."), nil
	} else if found {
		return blame(conflict.Cells, reach, "The box at %s is stuck, and can never reach a target.",
			"The boxes at %s are in each other's way, and can never all reach targets."), nil
	}
	const inTheWay = "Each box can reach a target alone, but no order of pushes gets them all onto targets."
	return Explanation{Text: inTheWay, Reach: reach}, nil
}

// frozen returns the boxes that can never move: the largest set in which each has a wall or
// another of the set beside it both ways. Whichever moved first would have had no room to.
func frozen(grid model.Grid, boxes []model.Point) []model.Point {
	held := make(map[model.Point]bool, len(boxes))
	for _, box := range boxes {
		held[box] = true
	}
	blocked := func(at model.Point, d model.Direction) bool {
		ahead, behind := at.Step(d), at.Step(d.Opposite())
		return held[ahead] || held[behind] || (grid.At(ahead) | grid.At(behind)).Has(model.Wall)
	}
	for todo := slices.Clone(boxes); len(todo) > 0; {
		box := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if held[box] && (!blocked(box, model.Up) || !blocked(box, model.Left)) {
			held[box] = false
			todo = append(todo, box.Step(model.Up), box.Step(model.Down), box.Step(model.Left), box.Step(model.Right))
		}
	}
	return where(boxes, func(at model.Point) bool { return held[at] })
}

func pushable(grid model.Grid, reach []bool, box model.Point) bool {
	for d := range model.Directions {
		if isMarked(grid.Size(), reach, box.Step(d.Opposite())) && !grid.At(box.Step(d)).Has(model.Wall|model.Box) {
			return true
		}
	}
	return false
}

func isMarked(size model.Size, marked []bool, at model.Point) bool {
	return size.Contains(at) && marked[size.Index(at)]
}

// beside returns those of points that are next to a marked cell.
func beside(size model.Size, marked []bool, points []model.Point) []model.Point {
	return where(points, func(at model.Point) bool { return walls.Touches(size, marked, at) })
}
