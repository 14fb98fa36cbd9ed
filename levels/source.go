package levels

import (
	"errors"
	"slices"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// Source is a file as it was read. It writes any later state of the collection so that the file
// changes no more than the collection has. It never changes, so one Source serves every save of
// a document, whatever was edited, moved, deleted or undone, and is safe for concurrent use.
type Source struct {
	name     string
	data     []byte
	options  ReadOptions
	format   Format
	encoding string
	assumed  bool
	drops    bool
}

// EncodingError is wrapped by the error for new text that a file's encoding cannot hold.
type EncodingError = source.EncodingError

// Encoding returns the name of the file's encoding, and whether that was only assumed.
func (s *Source) Encoding() (name string, assumed bool) { return s.encoding, s.assumed }

// DropsText reports whether [Source.Encode] leaves out text that stood round the levels, such as
// source code. In Sokoban text and XML, comments are kept.
func (s *Source) DropsText() bool { return s.drops }

// InUTF8 returns the source as if the file had been converted to UTF-8, which holds any text.
func (s *Source) InUTF8() *Source {
	text, err := source.Decode(s.data, s.encoding)
	if err != nil {
		return s
	}
	converted := *s
	converted.data, converted.encoding, converted.assumed = text.AsUTF8(), source.UTF8, false
	return &converted
}

// Encode returns the file with a collection in place of the one that was read, and a sentence
// for each thing that it cannot hold, as [Losses] does.
//
// The file keeps its format, encoding and line ends. In Sokoban text and XML it also keeps every
// byte of the levels, and of the parts of a level, that did not change.
func (s *Source) Encode(c model.Collection, options WriteOptions) (data []byte, losses []string, err error) {
	text, old, err := s.read(s.data)
	if err != nil {
		return nil, nil, err
	}
	c = options.walled(c)
	if old.Rewrite == nil || old.InCode {
		if data, err = Encode(c, s.format, options); err != nil {
			return nil, nil, err
		}
		afresh := &source.Patch{}
		afresh.Write(string(data))
		data, err = text.Apply(afresh)
		return data, Losses(c, s.format), err
	}
	plan, held, left := s.plan(old.Collection, c)
	if plan.RunLength = options.RunLength; len(held) == 0 {
		return nil, nil, s.format.traits().holdsNothing(c)
	}
	data, back, err := s.rewrite(text, old, plan)
	if err != nil {
		return nil, nil, err
	}
	return data, s.format.traits().compare(c, held, left, back), nil
}

func (s *Source) read(data []byte) (*source.Text, reading, error) {
	text, err := source.Decode(data, s.encoding)
	if err != nil {
		return nil, reading{}, err
	}
	found := detector{name: s.name, options: s.options}.read(text.Body)
	found.tidyLocks()
	return text, found, found.err
}

// plan pairs each level that the format holds with the one that it was.
func (s *Source) plan(old, c model.Collection) (plan source.Plan, held []int, left omissions) {
	from := match(old.Levels, c.Levels)
	held, left = s.format.traits().sift(c.Levels)
	// The stand-in for an unreadable level is too bare to write, but its text is there already.
	left.tooBare = slices.DeleteFunc(left.tooBare, func(i int) bool {
		kept := from[i] >= 0 && old.Levels[from[i]].Puzzle.Equal(c.Levels[i].Puzzle)
		if kept {
			held = append(held, i)
		}
		return kept
	})
	slices.Sort(held)
	plan.Header.Info = c.Info
	for _, i := range held {
		plan.Levels = append(plan.Levels, source.Change{Level: c.Levels[i], From: from[i]})
	}
	return plan, held, left
}

// rewrite carries out a plan, and returns what the result reads back as.
//
// A line of Sokoban text means what its neighbours make it mean, so the result is read back. If
// something is misread, more is written afresh, in the form that is hardest to misread: first
// the levels near it that changed anyway, and only then those that did not.
func (s *Source) rewrite(text *source.Text, old reading, plan source.Plan) (data []byte, back model.Collection, err error) {
	const attempts = 4
	if data, back, err = s.apply(text, old.Rewrite(plan)); err != nil {
		return nil, back, err
	}
	wrong := misread(&plan, back)
	fewest := len(wrong)
	for tried := 1; tried < attempts && len(wrong) > 0 && s.format == SokobanText && escalate(&plan, old.Collection, wrong); tried++ {
		again, itsBack, err := s.apply(text, old.Rewrite(plan))
		if err != nil {
			return nil, back, err
		}
		if wrong = misread(&plan, itsBack); len(wrong) < fewest {
			data, back, fewest = again, itsBack, len(wrong)
		}
	}
	return data, back, nil
}

// apply returns the patched file and its collection, which is empty if it cannot be read.
func (s *Source) apply(text *source.Text, patch *source.Patch) ([]byte, model.Collection, error) {
	data, err := text.Apply(patch)
	if err != nil {
		return nil, model.Collection{}, err
	}
	if len(data) > source.MaxFileSize {
		return nil, model.Collection{}, source.ErrFileSize
	}
	_, back, err := s.read(data)
	if errors.Is(err, ErrLimit) {
		return nil, model.Collection{}, err
	}
	return data, back.Collection, nil
}

// misread returns the indexes of the plan's levels that did not come back, with -1 for the header.
func misread(plan *source.Plan, back model.Collection) (wrong []int) {
	if !plan.Header.Info.Equal(back.Info) {
		wrong = append(wrong, -1)
	}
	for i, change := range plan.Levels {
		if len(back.Levels) != len(plan.Levels) || !change.Equal(back.Levels[i]) {
			wrong = append(wrong, i)
		}
	}
	return wrong
}

// escalate marks more of a plan to be written afresh, and reports whether there was any.
func escalate(plan *source.Plan, old model.Collection, wrong []int) (more bool) {
	at := func(i int) *source.Change {
		if i < 0 {
			return &plan.Header
		}
		return &plan.Levels[min(i, len(plan.Levels)-1)]
	}
	changed := func(c *source.Change) bool {
		if c == &plan.Header {
			return !c.Info.Equal(old.Info)
		}
		return c.From < 0 || !c.Equal(old.Levels[c.From])
	}
	for _, i := range wrong {
		for _, near := range [...]*source.Change{at(i - 1), at(i), at(i + 1)} {
			if !near.Afresh && changed(near) {
				near.Afresh, more = true, true
			}
		}
	}
	if more {
		return true
	}
	for _, i := range wrong {
		// A stand-in has nothing to write in place of its text.
		if c := at(i); !c.Afresh && (i < 0 || !SokobanText.traits().tooBare(c.Puzzle)) {
			c.Afresh, more = true, true
		}
	}
	return more
}
