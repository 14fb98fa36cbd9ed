// Package pack is a document's levels as the levels pane and the table show them.
//
// [List] follows the document, and the other types each add one thing to it.
package pack

import (
	"image"

	"gridwright/model"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/words"
)

// Pack is the parts that show and change a document's levels.
type Pack struct {
	*List
	Rows       *Rows
	Chosen     *Chosen
	Edit       *Edits
	Table      *Table
	Batch      *Batch
	Thumbnails *Thumbnails

	// Folded says that the list is not worth its room: the pack has only ever had one level.
	Folded bool

	work   *background
	recall *recall
}

// New returns the pack of a document. Its work lasts as long as scope.
func New(bus *events.Bus, store *answers.Store, preferences *settings.Settings, scope *jobs.Scope, document *model.Document) *Pack {
	list := newList(bus, store, preferences, scope, document)
	rows := &Rows{list: list}
	chosen, table := &Chosen{list: list, rows: rows}, &Table{list: list, rows: rows}
	p := &Pack{
		List: list, Rows: rows, Chosen: chosen, Edit: &Edits{list: list, rows: rows, chosen: chosen}, Table: table,
		Batch: &Batch{list: list}, Thumbnails: &Thumbnails{list: list}, work: &background{list: list, rows: rows, table: table},
		recall: &recall{list: list, rows: rows},
		Folded: document.Len() == 1,
	}
	document.OnEvent(p.documentChanged)
	return p
}

func (p *Pack) documentChanged(event model.Event) {
	p.follow(event)
	if event.Kind == model.LevelsArranged {
		p.work.inSight, p.Table.finished, p.Folded = nil, 0, p.Folded && p.Count() == 1
		p.Rows.arrange()
	} else if len(event.Levels) > 0 {
		p.Rows.stale, p.Table.finished = true, 0
	}
	if event.Switched {
		p.Chosen.others, p.Chosen.anchor = nil, nil
	}
	p.bus.Announce(events.List)
}

// Row is a level as the levels pane shows it.
type Row struct {
	Index           int
	Title           string
	Summary         string
	Tone            words.Tone
	Repeats         string // the name of the earlier level that it repeats, if any
	Current, Chosen bool
	Thumbnail       *image.RGBA     // nil until it is drawn
	Cells           [Columns]string // only while the table is open
}

// ShowRow returns a row that has come into sight, and has its thumbnail and verdict worked out if
// they are missing.
func (p *Pack) ShowRow(row int) Row {
	index := p.Rows.Index(row)
	p.work.sight(index)
	shown := Row{Index: index, Title: p.Name(index), Current: index == p.Current(), Chosen: p.Chosen.Has(index), Thumbnail: p.Thumbnails.show(index)}
	shown.Summary, shown.Tone = p.summary(index)
	if repeats := p.entries[index].repeats; repeats > 0 {
		shown.Repeats = p.Name(repeats - 1)
	}
	if p.Table.IsOpen() {
		shown.Cells = p.Table.Cells(index)
	}
	return shown
}

// SetRowsInSight says how many rows the window can show at once.
func (p *Pack) SetRowsInSight(rows int) { p.work.room = rows }

// Sync starts the work that the rows in sight lack. The current level is solved here only if the
// board does not see to it.
func (p *Pack) Sync(currentOnBoard bool) {
	scope, _ := p.work.slot.Open(p.scope, struct{}{})
	p.recall.start(p.work.inSight)
	p.Table.recallPlaytests(scope)
	p.Rows.sync()
	p.Thumbnails.draw(scope, p.work.inSight)
	p.work.sync(scope, currentOnBoard)
}

// Hide stops the work for the rows, for a tab that goes behind another.
func (p *Pack) Hide() {
	p.work.slot.Close()
	p.Table.finished = 0
	p.recall.start(nil)
}
