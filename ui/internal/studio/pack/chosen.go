package pack

import (
	"slices"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/studio/events"
)

// Chosen is the levels that are chosen. The current one always is.
type Chosen struct {
	list   *List
	rows   *Rows
	others map[*entry]bool // those besides the current one
	anchor *entry          // where a range starts, if not at the current level
}

// Has reports whether a level is chosen.
func (c *Chosen) Has(index int) bool {
	return index == c.list.Current() || c.others[c.list.entries[index]]
}

// Indexes returns the indexes of the chosen levels, in order. There is always at least one.
func (c *Chosen) Indexes() []int {
	if len(c.others) == 0 {
		return []int{c.list.Current()}
	}
	var chosen []int
	for index := range c.list.entries {
		if c.Has(index) {
			chosen = append(chosen, index)
		}
	}
	return chosen
}

// Levels returns the chosen levels, in order.
func (c *Chosen) Levels() []model.Level {
	var chosen []model.Level
	for _, index := range c.Indexes() {
		chosen = append(chosen, c.list.Level(index))
	}
	return chosen
}

// Credited returns the chosen levels as they go into another pack, with this one's credit.
func (c *Chosen) Credited(into model.Info) []model.Level {
	return levels.Credited(c.Levels(), c.list.Info(), into)
}

// choose makes a level current, and chooses others with it.
func (c *Chosen) choose(current int, others ...int) {
	c.list.document.Select(current)
	c.others, c.anchor = make(map[*entry]bool, len(others)), nil
	for _, index := range others {
		if index != current {
			c.others[c.list.entries[index]] = true
		}
	}
	c.list.bus.Announce(events.List | events.Tools)
}

// Select makes a level current, and the only one chosen.
func (c *Chosen) Select(index int) {
	if index >= 0 && index < len(c.list.entries) {
		c.choose(index)
	}
}

// SelectBy goes to the next row, for 1, or the one before, for -1. With extend, the rows that it
// passes stay chosen.
func (c *Chosen) SelectBy(way int, extend bool) {
	row, shown := c.rows.Current()
	if shown || way < 0 {
		row += way
	}
	switch {
	case row < 0 || row >= c.rows.Len():
	case extend:
		c.ExtendTo(c.rows.Index(row))
	default:
		c.Select(c.rows.Index(row))
	}
}

// Toggle adds a level to those chosen, or takes it out, as a click with Ctrl does.
func (c *Chosen) Toggle(index int) {
	if !c.Has(index) {
		c.choose(index, c.Indexes()...)
		return
	}
	var rest []int
	for _, other := range c.Indexes() {
		if other != index {
			rest = append(rest, other)
		}
	}
	if index != c.list.Current() {
		c.choose(c.list.Current(), rest...)
	} else if rest != nil {
		c.choose(rest[len(rest)-1], rest...)
	}
}

// ExtendTo chooses the rows from the last one clicked to a level's, as a click with Shift does.
func (c *Chosen) ExtendTo(index int) {
	anchor := c.list.Current()
	for i, e := range c.list.entries {
		if e == c.anchor {
			anchor = i
		}
	}
	from, _ := c.rows.rowOf(anchor)
	to, _ := c.rows.rowOf(index)
	c.chooseRows(index, min(from, to), max(from, to))
	c.anchor = c.list.entries[anchor]
}

// SelectAll chooses every level that passes the filter.
func (c *Chosen) SelectAll() {
	if _, shown := c.rows.Current(); shown {
		c.chooseRows(c.list.Current(), 0, c.rows.Len()-1)
	} else if c.rows.Len() > 0 {
		c.chooseRows(c.rows.Index(0), 0, c.rows.Len()-1)
	}
}

// Invert chooses the levels that are not chosen, in place of those that are.
func (c *Chosen) Invert() {
	var others []int
	for index := range c.list.entries {
		if !c.Has(index) {
			others = append(others, index)
		}
	}
	if others != nil {
		c.choose(others[0], others...)
	}
}

func (c *Chosen) chooseRows(current, first, last int) {
	var indexes []int
	for row := first; row <= min(last, c.rows.Len()-1); row++ {
		indexes = append(indexes, c.rows.Index(row))
	}
	c.choose(current, indexes...)
}

func (c *Chosen) unchosen() []int { return slices.DeleteFunc(c.list.All(), c.Has) }
