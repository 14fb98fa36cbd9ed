package model_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
)

func newDocument(boards ...string) *model.Document {
	var c model.Collection
	for _, board := range boards {
		c.Levels = append(c.Levels, model.Level{Puzzle: storekeeper(board)})
	}
	return model.NewDocument(c)
}

func TestAGestureIsOneUndoStep(t *testing.T) {
	d := newDocument("---")
	d.Preview(model.Level{Puzzle: storekeeper("#--")})
	d.Preview(model.Level{Puzzle: storekeeper("##-")})
	d.Commit()
	d.Undo()
	wantBoard(t, d.Level(0).Puzzle, "---")
	if d.CanUndo() {
		t.Error("there is a second step")
	}
}

func TestACancelledOrEmptyGestureLeavesNoTrace(t *testing.T) {
	d := newDocument("---")
	d.Preview(model.Level{Puzzle: storekeeper("#--")})
	d.Cancel()
	d.Preview(model.Level{Puzzle: storekeeper("#--")})
	d.Preview(model.Level{Puzzle: storekeeper("---")})
	d.Commit()
	if d.CanUndo() || d.Modified() {
		t.Error("the document counts as edited")
	}
}

func TestModifiedFollowsTheHistory(t *testing.T) {
	d := newDocument("---")
	want := func(modified bool, when string) {
		t.Helper()
		if d.Modified() != modified {
			t.Errorf("%s, Modified is %t", when, !modified)
		}
	}
	d.Replace(model.Level{Puzzle: storekeeper("#--")})
	want(true, "after an edit")
	d.MarkSaved()
	want(false, "after saving")
	d.Undo()
	want(true, "after undoing the saved edit")
	d.Redo()
	want(false, "after redoing it")
	d.Undo()
	d.Replace(model.Level{Puzzle: storekeeper("--#")})
	want(true, "on another branch of the history")
}

func TestUndoReturnsToTheLevelThatItChanges(t *testing.T) {
	d := newDocument("---", "###")
	d.Replace(model.Level{Puzzle: storekeeper("#--")})
	d.Select(1)
	d.Undo()
	if d.Current() != 0 {
		t.Errorf("level %d is current", d.Current())
	}
}

func edited(t *rapid.T, level model.Level) model.Level {
	p := &level.Puzzle
	point := rapid.Custom(func(t *rapid.T) model.Point {
		return p.Size().Point(rapid.IntRange(0, p.Size().Area()-1).Draw(t, "cell"))
	})
	switch rapid.IntRange(0, 5).Draw(t, "edit") {
	case 0:
		cell := model.Cell(rapid.IntRange(0, 15).Draw(t, "things"))
		p.Grid = p.Grid.With(func(model.Cell) model.Cell { return cell }, rapid.SliceOf(point).Draw(t, "cells")...)
	case 1:
		*p = p.Transformed(model.Symmetry(rapid.IntRange(0, 7).Draw(t, "symmetry")))
	case 2:
		*p = p.Reframed(model.Bounds(point.Draw(t, "corner").Sub(at(2, 2)), point.Draw(t, "corner").Add(at(2, 2))))
	case 3:
		p.Bytes = slices.Clone(p.Bytes)
		for _, cell := range rapid.SliceOfN(point, 1, 40).Draw(t, "bytes") {
			p.Bytes = slices.Insert(p.Bytes, rapid.IntRange(0, len(p.Bytes)).Draw(t, "place"), model.ByteAt(cell))
		}
	case 4:
		gone := point.Draw(t, "row")
		p.Bytes = slices.DeleteFunc(slices.Clone(p.Bytes), func(b model.Byte) bool { return int(b.Y) == gone.Y })
	case 5:
		level.Info.Title, p.Mode = rapid.String().Draw(t, "title"), rapid.SampledFrom(model.Modes()).Draw(t, "mode")
	}
	return level
}

func TestAnyEditsCanBeUndoneAndRedone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := newDocument("-------- -@-$--.- -------- --------", "@$.")
		first := d.Collection()
		index := func(t *rapid.T) int { return rapid.IntRange(0, d.Len()-1).Draw(t, "index") }
		mirror := mirrorByEvents(d)
		t.Repeat(map[string]func(*rapid.T){
			"replace": func(t *rapid.T) { d.Replace(edited(t, *d.Level(d.Current()))) },
			"preview": func(t *rapid.T) { d.Preview(edited(t, *d.Level(d.Current()))) },
			"cancel":  func(*rapid.T) { d.Cancel() },
			"select":  func(t *rapid.T) { d.Select(index(t)) },
			"insert":  func(t *rapid.T) { d.Insert(index(t), *d.Level(0), *d.Level(d.Current())) },
			"info":    func(t *rapid.T) { d.SetInfo(model.Info{Author: rapid.String().Draw(t, "author")}) },
			"several": func(t *rapid.T) {
				d.ReplaceAll(map[int]model.Level{0: edited(t, *d.Level(0)), index(t): edited(t, *d.Level(0))})
			},
			"arrange": func(t *rapid.T) {
				order := rapid.SliceOfDistinct(rapid.IntRange(model.NewLevel, d.Len()-1), rapid.ID).Draw(t, "order")
				d.Arrange(order, []model.Level{*d.Level(0)}, len(order)/2)
			},
			"undo": func(*rapid.T) { d.Undo() },
			"redo": func(*rapid.T) { d.Redo() },
			"":     func(t *rapid.T) { wantCollection(t, *mirror, d.Collection()) },
		})
		last := d.Collection()
		d.Commit()
		steps := 0
		for ; d.CanUndo(); steps++ {
			d.Undo()
		}
		wantCollection(t, d.Collection(), first)
		for range steps {
			d.Redo()
		}
		wantCollection(t, d.Collection(), last)
	})
}

func wantCollection(t *rapid.T, got, want model.Collection) {
	if !got.Info.Equal(want.Info) || !slices.EqualFunc(got.Levels, want.Levels, model.Level.Equal) {
		t.Fatalf("got %+v\nwant %+v", got, want)
	}
}

// mirrorByEvents returns a copy of a document that looks only at what the events name.
func mirrorByEvents(d *model.Document) *model.Collection {
	mirror := d.Collection()
	d.OnEvent(func(e model.Event) {
		for _, index := range e.Levels {
			mirror.Levels[index] = *d.Level(index)
		}
		if e.Kind == model.InfoEdited {
			mirror.Info = d.Info()
		}
		if e.Kind == model.LevelsArranged {
			old := mirror.Levels
			mirror.Levels = make([]model.Level, len(e.Order))
			for place, from := range e.Order {
				mirror.Levels[place] = *d.Level(place)
				if from != model.NewLevel {
					mirror.Levels[place] = old[from]
				}
			}
		}
	})
	return &mirror
}

func TestAnEventSaysWhetherAnotherLevelIsCurrent(t *testing.T) {
	d := newDocument("-", "--", "---")
	var got []bool
	d.OnEvent(func(e model.Event) { got = append(got, e.Switched) })
	d.Arrange([]int{1, 0, 2}, nil, 1)
	d.Arrange([]int{0, 2}, nil, 1)
	d.Undo()
	d.Undo()
	d.Select(2)
	if want := []bool{false, true, true, false, true}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestUndoForgetsItsOldestStepsPastItsBudget(t *testing.T) {
	// Each step keeps a whole other board, of just under 4 MiB.
	board := func(n int) model.Level {
		return model.Level{Puzzle: model.Puzzle{Grid: model.NewGrid(model.Size{Width: model.MaxSide, Height: model.MaxSide - 1 - n%2}, nil)}}
	}
	d, boards := model.NewDocument(model.Collection{Levels: []model.Level{board(0)}}), []model.Level{board(1), board(0)}
	for n := range 40 {
		d.Replace(boards[n%2])
	}
	steps := 0
	for ; d.CanUndo(); steps++ {
		d.Undo()
	}
	if steps != 32 || !d.Modified() {
		t.Errorf("128 MiB held %d steps, and Modified is %t after undoing them", steps, d.Modified())
	}
}
