package window

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwright/ui/internal/window/parts"
)

const paletteRows = 11

// paletteEntry is an action as the palette lists it.
type paletteEntry struct {
	action      *action
	name, group string
}

// score says how well some typed words fit the entry, from 0 for not at all. Each word counts most
// if it begins one of the name's, and least if its letters merely come in order from the start of one.
func (e paletteEntry) score(typed []string) int {
	name, total := strings.ToLower(e.name), 1
	for _, word := range typed {
		switch {
		case strings.HasPrefix(name, word):
			total += 5
		case strings.Contains(name, " "+word):
			total += 4
		case strings.Contains(name, word):
			total += 3
		case strings.HasPrefix(strings.ToLower(e.group), word):
			total += 2
		case hasInOrder(" "+name, word):
			total++
		default:
			return 0
		}
	}
	return total
}

func hasInOrder(text, letters string) bool {
	start := strings.Index(text, " "+string([]rune(letters)[0]))
	if start < 0 {
		return false
	}
	text = text[start:]
	for _, letter := range letters {
		_, rest, found := strings.Cut(text, string(letter))
		if !found {
			return false
		}
		text = rest
	}
	return true
}

// findActions returns the mode's actions that fit some text, the best first.
func (s *shell) findActions(text string) []paletteEntry {
	typed, scores := strings.Fields(strings.ToLower(text)), map[*action]int{}
	var found []paletteEntry
	for _, g := range s.actions.groups {
		for parent, a := range g.leaves() {
			entry := paletteEntry{action: a, name: a.name(), group: g.title}
			if parent != "" {
				entry.name = parent + ": " + entry.name
			}
			score := entry.score(typed)
			if score == 0 || !a.isOffered() {
				continue
			}
			found, scores[a] = append(found, entry), 2*score
			if a.applies() {
				scores[a]++ // among equals, what can be done now comes first
			}
		}
	}
	slices.SortStableFunc(found, func(a, b paletteEntry) int { return scores[b.action] - scores[a.action] })
	return found
}

// palette finds any action by a few letters of its name.
type palette struct {
	*shell
	sheet   *parts.Sheet
	list    *parts.List
	empty   *parts.Text
	entries []paletteEntry
	marked  int
}

func (s *shell) showPalette() {
	p, field := &palette{shell: s, empty: parts.NewText("No action has such a name.", parts.Muted)}, parts.NewField()
	p.list = parts.NewList(func() int { return len(p.entries) }, func() fyne.CanvasObject { return newPaletteRow() }, p.bind)
	field.PlaceHolder, field.OnTyped, field.OnKey = "Type a few letters of its name", p.narrow, p.key
	p.sheet = &parts.Sheet{
		Title: "Find an action", Width: 560, Dismiss: "Close", Fields: []*parts.Field{field},
		Content: parts.Column(8, field, parts.Sized(560, paletteRows*30, container.NewStack(p.list, container.NewCenter(p.empty)))),
	}
	s.sheets.Show(p.sheet)
	p.narrow("")
}

func (p *palette) narrow(text string) {
	p.entries, p.marked = p.findActions(text), 0
	parts.ShowIf(p.empty, len(p.entries) == 0)
	p.list.Refresh()
	p.list.ScrollToTop()
}

func (p *palette) key(e *fyne.KeyEvent) bool {
	way := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -paletteRows, fyne.KeyPageDown: paletteRows}[e.Name]
	switch {
	case parts.IsEnter(e):
		p.choose(p.marked)
	case way != 0:
		p.marked = max(0, min(p.marked+way, len(p.entries)-1))
		p.list.Refresh()
		p.list.ScrollTo(p.marked)
	default:
		return p.sheets.Key(e)
	}
	return true
}

func (p *palette) choose(index int) {
	if index < len(p.entries) && p.entries[index].action.applies() {
		p.sheet.Close()
		p.perform(p.entries[index].action)
	}
}

type paletteRow struct {
	parts.Tile
	name, group, key *parts.Text
}

func newPaletteRow() *paletteRow {
	r := &paletteRow{name: parts.NewText("", parts.Clipped), group: parts.NewText("", parts.Muted|parts.Small), key: parts.NewText("", parts.Strong|parts.Small)}
	r.Init(r, parts.Inset(8, 4, parts.Across(8, parts.Sized(64, 0, parts.Middle(r.group)), parts.Stretch(r.name), parts.Sized(116, 0, parts.Middle(r.key)))))
	return r
}

func (p *palette) bind(index widget.ListItemID, object fyne.CanvasObject) {
	row, ok := object.(*paletteRow)
	if !ok {
		return
	}
	entry, importance := p.entries[index], widget.MediumImportance
	if !entry.action.applies() {
		importance = widget.LowImportance
	}
	if entry.action.isChecked() {
		entry.name += " (on)"
	}
	row.name.Set(entry.name)
	row.name.SetImportance(importance)
	row.group.Set(entry.group)
	row.key.Set(entry.action.key.String())
	row.SetChosen(index == p.marked, false)
	row.OnTapped = func() { p.choose(index) }
}
