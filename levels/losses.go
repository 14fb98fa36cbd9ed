package levels

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gridwright/model"
)

// Losses returns a sentence for each thing in a collection that a format cannot hold. There is
// none if a save would read back the same.
//
// It finds out by writing the collection and reading it back, so it cannot disagree with
// either, and takes as long as both.
func Losses(c model.Collection, f Format) []string {
	t := f.traits()
	data, err := Encode(c, f, WriteOptions{})
	if err != nil {
		return []string{"Nothing can be written: " + err.Error() + "."}
	}
	held, left := t.sift(c.Levels)
	back, err := read(f.Extension(), data, ReadOptions{Mode: &c.Levels[held[0]].Puzzle.Mode})
	if err != nil || back.Format != f {
		back = File{}
	}
	return t.compare(c, held, left, back.Collection)
}

// compare words the differences between a collection and what its held levels read back as.
func (t traits) compare(c model.Collection, held []int, left omissions, back model.Collection) []string {
	if len(back.Levels) != len(held) {
		return []string{fmt.Sprintf("The levels would not read back from the %s format.", t.name)}
	}
	r := report{many: len(c.Levels) > 1}
	r.levels(left.otherMode, fmt.Sprintf("the %s format holds only %s levels", t.name, t.modes[0].Terms().Name))
	r.levels(left.tooBare, fmt.Sprintf("the %s format cannot hold a level with so little on it", t.name))
	r.levels(left.surplus, fmt.Sprintf("the %s format holds one level", t.name))
	for _, a := range infoAspects() {
		if !a.same(c.Info, back.Info) {
			r.sentences = append(r.sentences, fmt.Sprintf("The collection's %s would not be kept.", a.name))
		}
	}
	for _, a := range levelAspects() {
		var changed []int
		for i, index := range held {
			if !a.same(c.Levels[index], back.Levels[i]) {
				changed = append(changed, index)
			}
		}
		r.aspect(a.name, changed)
	}
	if boxes := c.Levels[held[0]].Puzzle.Grid; t.oneBox && len(boxes.Find(model.Box)) > 1 {
		r.sentences = append(r.sentences, "A LeetCode grid has one box, so other programs would not read this one.")
	}
	return r.sentences
}

// aspect is one thing that a format may fail to keep.
type aspect[T model.Info | model.Level] struct {
	name string
	same func(before, after T) bool
}

func infoAspects() []aspect[model.Info] {
	return []aspect[model.Info]{
		{"title", func(a, b model.Info) bool { return a.Title == b.Title }},
		{"author", func(a, b model.Info) bool { return a.Author == b.Author }},
		{"notes", func(a, b model.Info) bool { return a.Notes == b.Notes }},
		{"other keys", func(a, b model.Info) bool { return sameKeys(a.Properties, b.Properties) }},
	}
}

// sameKeys allows for XML's fixed order and spelling of some keys.
func sameKeys(a, b []model.Property) bool {
	if slices.Equal(a, b) {
		return true
	}
	sorted := func(properties []model.Property) (lines []string) {
		for _, p := range properties {
			lines = append(lines, strings.ToLower(p.Key)+"\x00"+p.Value)
		}
		slices.Sort(lines)
		return lines
	}
	return slices.Equal(sorted(a), sorted(b))
}

func levelAspects() []aspect[model.Level] {
	placesOf := func(things model.Cell) func(a, b model.Level) bool {
		return func(a, b model.Level) bool {
			// Where the size changes, that is loss enough to name.
			return a.Puzzle.Size() != b.Puzzle.Size() || slices.EqualFunc(a.Puzzle.Grid.Cells(), b.Puzzle.Grid.Cells(),
				func(x, y model.Cell) bool { return x&things == y&things })
		}
	}
	aspects := []aspect[model.Level]{
		{"board's size and layout", func(a, b model.Level) bool { return a.Puzzle.Size() == b.Puzzle.Size() }},
		{"walls", placesOf(model.Wall)},
		{"places of the pieces", placesOf(^model.Wall)},
		{"bytes", func(a, b model.Level) bool { return slices.Equal(a.Puzzle.Bytes, b.Puzzle.Bytes) }},
		{"number of bytes fallen", func(a, b model.Level) bool { return a.Puzzle.Fallen == b.Puzzle.Fallen }},
		{"rate", func(a, b model.Level) bool { return a.Puzzle.Rate == b.Puzzle.Rate }},
		{"stored solutions", func(a, b model.Level) bool { return slices.EqualFunc(a.Solutions, b.Solutions, model.Solution.Equal) }},
		{"locks", func(a, b model.Level) bool { return slices.Equal(a.Locks, b.Locks) }},
		{"bookmarks", func(a, b model.Level) bool { return slices.EqualFunc(a.Bookmarks, b.Bookmarks, model.Bookmark.Equal) }},
	}
	for _, info := range infoAspects() {
		aspects = append(aspects, aspect[model.Level]{info.name, func(a, b model.Level) bool { return info.same(a.Info, b.Info) }})
	}
	return aspects
}

// report words losses, naming levels only where there are several to choose from.
type report struct {
	many      bool
	sentences []string
}

func (r *report) levels(indexes []int, reason string) {
	if len(indexes) > 0 {
		r.sentences = append(r.sentences, fmt.Sprintf("L%s would be left out: %s.", listLevels(indexes)[1:], reason))
	}
}

func (r *report) aspect(name string, indexes []int) {
	if len(indexes) == 0 {
		return
	}
	if r.many {
		name += " of " + listLevels(indexes)
	}
	r.sentences = append(r.sentences, fmt.Sprintf("The %s would not be kept.", name))
}

// listLevels returns such as "level 2" or "levels 1, 2, 3 and 40 more".
func listLevels(indexes []int) string {
	const most = 3
	var words []string
	for _, index := range indexes[:min(len(indexes), most)] {
		words = append(words, strconv.Itoa(index+1))
	}
	if len(indexes) > most {
		words = append(words, fmt.Sprintf("%d more", len(indexes)-most))
	}
	last := len(words) - 1
	if last == 0 {
		return "level " + words[0]
	}
	return "levels " + strings.Join(words[:last], ", ") + " and " + words[last]
}
