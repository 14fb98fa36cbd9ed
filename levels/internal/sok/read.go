package sok

import (
	"gridwright/levels/internal/source"
	"gridwright/model"
)

// Parse reads a collection.
func (t Text) Parse() (source.Content, error) {
	text, closedUp := singleSpaced(t.Lines)
	r := reader{text: text, placer: source.Placer{Text: t.original}}
	r.content.InCode = t.inCode
	if closedUp {
		r.content.Warnings = []string{"Every other line is blank, so those were passed over."}
	}
	boards, err := r.boards()
	if err != nil {
		return source.Content{}, err
	}
	if len(boards) == 0 {
		return source.Content{}, source.ErrAbsent
	}
	// gaps[i] is the text above board i, and the last is the text below the last board.
	gaps := make([]span, len(boards)+1)
	d := document{text: text, levels: make([]model.Level, len(boards)), layouts: make([]layout, len(boards))}
	for i, b := range boards {
		gaps[i].End, gaps[i+1] = b.Start, span{Start: b.End, End: len(text)}
		d.levels[i].Puzzle = model.Puzzle{Mode: model.Storekeeper, Grid: b.grid}
	}
	heads := findHeads(text, gaps, d.levels)
	header := notes{reader: &r, isHeader: true, level: &d.header, layout: &d.headerLayout}
	if err := header.read(gaps[0]); err != nil {
		return source.Content{}, err
	}
	header.finish(head{})
	d.headerLayout.span = gaps[0]
	for i, b := range boards {
		d.layouts[i].span = span{Start: gaps[i].End, End: gaps[i+1].End}
		if err := r.readLevel(&d.levels[i], &d.layouts[i], heads[i], b, gaps[i+1]); err != nil {
			return source.Content{}, err
		}
		if err := CheckGame(d.levels[i].Info, d.header.Info); err != nil {
			b.fault = r.placer.In(b.Start, 0, err)
		}
		if b.fault != nil {
			source.StandIn(&d.levels[i], trimLineEnds(b.Of(t.Lines)))
			r.content.Unreadable = append(r.content.Unreadable, source.Unreadable{Index: i, Err: b.fault})
		}
	}
	for _, b := range t.quoted {
		r.content.Warn(t.original, b.Start, "the strings here look like a board, but they stand among a pack's text, so they were kept as a note.")
	}
	for _, at := range t.missed {
		r.content.Warn(t.original, at, "this looks like a row of a board, but no board could be read there.")
	}
	r.content.Collection = model.Collection{Info: d.header.Info, Levels: d.levels}
	r.content.Spans, r.content.Rewrite = d.spans(), d.rewrite
	if closedUp {
		r.content.Rewrite = func(plan source.Plan) *source.Patch { return doubleSpaced(t.Lines, d.rewrite(plan)) }
	}
	return r.content, nil
}

func (r *reader) readLevel(level *model.Level, where *layout, h head, b board, below span) error {
	n := notes{reader: r, level: level, layout: where, isAbove: true, hasTitleKey: hasKey(h.keys.Of(r.text), titleKey)}
	if err := n.read(h.keys); err != nil {
		return err
	}
	if h.spacer.End > 0 {
		where.add(r.text, part{span: h.spacer, kind: spacerPart})
	}
	where.add(r.text, part{span: b.span, kind: boardPart})
	n.isAbove = false
	if err := n.read(below); err != nil {
		return err
	}
	n.finish(h)
	return nil
}

// document is a text that was read, with where each thing stands in it.
type document struct {
	text         string
	header       model.Level // only its Info is used
	headerLayout layout
	levels       []model.Level
	layouts      []layout
}

// spans returns the stretches between the comments.
func (d *document) spans() []span {
	whole := layout{}
	for _, l := range append([]layout{d.headerLayout}, d.layouts...) {
		for _, p := range l.parts {
			whole.add(d.text, part{span: p.span})
		}
	}
	spans := make([]span, len(whole.parts))
	for i, p := range whole.parts {
		spans[i] = p.span
	}
	return spans
}
