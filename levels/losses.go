package levels

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"gridwright/model"
)

// Losses returns a sentence for each thing in a collection that a format cannot hold. There is
// none if a save would read back the same.
//
// It finds out by writing the collection and reading it back, so it cannot disagree with
// either, and takes as long as both.
func Losses(c model.Collection, f Format) []string {
	data, err := Encode(c, f, WriteOptions{})
	if err != nil {
		return []string{"Nothing can be written: " + err.Error() + "."}
	}
	choice := f.traits().choose(c, nil)
	back, err := Read(f.Extension(), data, ReadOptions{Mode: &c.Levels[choice.held[0]].Puzzle.Mode})
	if err != nil || back.Format != f {
		back = File{}
	}
	return choice.losses(f.AsWritten(c), back.Collection)
}

// losses words the differences between a collection and what its held levels read back as.
func (c choice) losses(all, back model.Collection) (sentences []string) {
	if len(back.Levels) != len(c.held) {
		return []string{fmt.Sprintf("The levels would not read back from the %s format.", c.name)}
	}
	leftOut := func(indexes []int, reason string) {
		if len(indexes) > 0 {
			sentences = append(sentences, fmt.Sprintf("L%s would be left out: %s.", listLevels(indexes)[1:], reason))
		}
	}
	leftOut(c.otherMode, c.whyOtherMode())
	leftOut(c.bare, c.whyBare())
	leftOut(c.surplus, "the "+c.name+" format holds one level")
	for _, a := range aspects() {
		if !a.same(model.Level{Info: all.Info}, model.Level{Info: back.Info}) {
			sentences = append(sentences, fmt.Sprintf("The pack's %s would not be kept.", a.name))
		}
	}
	for _, a := range aspects() {
		var changed []int
		for i, index := range c.held {
			if !a.same(all.Levels[index], back.Levels[i]) {
				changed = append(changed, index)
			}
		}
		if len(changed) > 0 && len(all.Levels) > 1 {
			a.name += " of " + listLevels(changed)
		}
		if len(changed) > 0 {
			sentences = append(sentences, fmt.Sprintf("The %s would not be kept.", a.name))
		}
	}
	if c.single {
		sentences = append(sentences, settingsOnReading(all.Levels[c.held[0]].Puzzle, back.Levels[0].Puzzle)...)
	}
	if c.oneBox && len(all.Levels[c.held[0]].Puzzle.Grid.Find(model.Box)) > 1 {
		sentences = append(sentences, "A LeetCode grid has one box, so other programs would not read this one.")
	}
	return sentences
}

// settingsOnReading says what a reader would assume in place of the settings that a byte list lacks.
func settingsOnReading(p, back model.Puzzle) []string {
	var changes []string
	if p.Mode == model.FallingBytes && p.Size() != back.Size() {
		changes = append(changes, fmt.Sprintf("a %v board, not %v", back.Size(), p.Size()))
	}
	if p.Fallen != back.Fallen {
		changes = append(changes, fmt.Sprintf("%s fallen, not %s", english.Plural(back.Fallen, "byte", ""), humanize.Comma(int64(p.Fallen))))
	}
	if len(changes) == 0 {
		return nil
	}
	return []string{"It would open again with " + strings.Join(changes, ", and ") + "."}
}

// aspect is one thing that a format may fail to keep.
type aspect struct {
	name string
	same func(before, after model.Level) bool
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

func aspects() []aspect {
	placesOf := func(things model.Cell) func(a, b model.Level) bool {
		return func(a, b model.Level) bool {
			// Where the size changes, that is loss enough to name.
			return a.Puzzle.Size() != b.Puzzle.Size() || slices.EqualFunc(a.Puzzle.Grid.Cells(), b.Puzzle.Grid.Cells(),
				func(x, y model.Cell) bool { return x&things == y&things })
		}
	}
	return []aspect{
		{"board's size and layout", func(a, b model.Level) bool { return a.Puzzle.Size() == b.Puzzle.Size() }},
		{"walls", placesOf(model.Wall)},
		{"places of the pieces", placesOf(^model.Wall)},
		{"bytes", func(a, b model.Level) bool { return slices.Equal(a.Puzzle.Bytes, b.Puzzle.Bytes) }},
		{"number of bytes fallen", func(a, b model.Level) bool { return a.Puzzle.Fallen == b.Puzzle.Fallen }},
		{"rate", func(a, b model.Level) bool { return a.Puzzle.Rate == b.Puzzle.Rate }},
		{"stored solutions", func(a, b model.Level) bool { return slices.EqualFunc(a.Solutions, b.Solutions, model.Solution.Equal) }},
		{"locks", func(a, b model.Level) bool { return slices.Equal(a.Locks, b.Locks) }},
		{"bookmarks", func(a, b model.Level) bool { return slices.EqualFunc(a.Bookmarks, b.Bookmarks, model.Bookmark.Equal) }},
		{"title", func(a, b model.Level) bool { return a.Info.Title == b.Info.Title }},
		{"author", func(a, b model.Level) bool { return a.Info.Author == b.Info.Author }},
		{"notes", func(a, b model.Level) bool { return a.Info.Notes == b.Info.Notes }},
		{"other keys", func(a, b model.Level) bool { return sameKeys(a.Info.Properties, b.Info.Properties) }},
	}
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
	return english.PluralWord(len(indexes), "level", "") + " " + english.WordSeries(words, "and")
}
