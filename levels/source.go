package levels

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"strings"

	"gridwright/levels/internal/source"
	"gridwright/model"
)

// Source is a file as it was read. It writes any later state of the collection so that the file
// changes no more than the collection has. It never changes, so one Source serves every save of
// a document, whatever was edited, moved, deleted or undone, and is safe for concurrent use.
type Source struct {
	name     string
	data     string
	options  ReadOptions
	format   Format
	encoding string
	assumed  bool
	drops    bool
	skipped  bool
}

// EncodingError is wrapped by the error for new text that a file's encoding cannot hold.
type EncodingError = source.EncodingError

// Format returns the file's format.
func (s *Source) Format() Format { return s.format }

// HasOtherText reports whether the file has text that is no part of its collection, such as
// comments or source code, which writing the collection afresh would lose.
func (s *Source) HasOtherText() bool { return s.skipped }

// Encoding returns the name of the file's encoding, and whether that was only assumed.
func (s *Source) Encoding() (name string, assumed bool) { return s.encoding, s.assumed }

// DropsText reports whether the levels stood among other text, such as source code or a header,
// which any save leaves out. Comments in Sokoban text and XML are not such text: see [File.Unkept].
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
	if old.Rewrite == nil || s.drops {
		if data, err = Encode(c, s.format, options); err != nil {
			return nil, nil, err
		}
		if !strings.HasSuffix(text.Body, "\n") {
			data = bytes.TrimSuffix(data, []byte("\n"))
		}
		afresh := &source.Patch{}
		afresh.Write(string(data))
		data, err = text.Apply(afresh)
		return data, Losses(c, s.format), err
	}
	from := match(old.Collection.Levels, c.Levels)
	c.Levels = slices.Clone(c.Levels)
	if !c.Info.Equal(old.Collection.Info) {
		c.Info = s.format.AsWritten(model.Collection{Info: c.Info}).Info
	}
	for i, level := range c.Levels {
		var was model.Level
		if from[i] >= 0 {
			was = old.Collection.Levels[from[i]]
		}
		c.Levels[i] = s.format.asRewritten(level, was)
	}
	// The stand-in for an unreadable level is too bare to write, but its text is there already.
	choice := s.format.traits().choose(c, func(i int) bool {
		return from[i] >= 0 && old.Collection.Levels[from[i]].Puzzle.Equal(c.Levels[i].Puzzle)
	})
	if err := choice.check(); err != nil {
		return nil, nil, err
	}
	plan := source.Plan{Spell: old.spell, RunLength: options.RunLength}
	plan.Header.Info, plan.Header.Edited = c.Info, !c.Info.Equal(old.Collection.Info)
	for _, i := range choice.held {
		plan.Levels = append(plan.Levels, source.Change{Level: c.Levels[i], From: from[i], Edited: from[i] < 0 || !c.Levels[i].Equal(old.Collection.Levels[from[i]])})
	}
	data, back, err := s.rewrite(text, old, plan)
	if err != nil {
		return nil, nil, err
	}
	return data, choice.losses(c, back), nil
}

func (s *Source) read(data string) (*source.Text, reading, error) {
	text, err := source.Decode(data, s.encoding)
	if err != nil {
		return nil, reading{}, err
	}
	found := detector{name: s.name, options: s.options}.read(text.Body)
	return text, found, found.err
}

// rewrite carries out a plan, and returns what the result reads back as.
//
// A line of Sokoban text means what its neighbours make it mean, so the result is read back. If
// something is misread, more is written afresh, in the form that is hardest to misread: first
// the levels near it that changed anyway, and only then those that did not.
func (s *Source) rewrite(text *source.Text, old reading, plan source.Plan) (data []byte, back model.Collection, err error) {
	const attempts = 4
	fewest := math.MaxInt
	for range attempts {
		patched, err := text.Apply(old.Rewrite(plan).Quoted(old.quote))
		if err != nil {
			return nil, back, err
		}
		if len(patched) > source.MaxFileSize {
			return nil, back, source.ErrFileSize
		}
		_, again, err := s.read(string(patched)) // any other fault leaves it with no levels
		if errors.Is(err, ErrLimit) {
			return nil, back, err
		}
		wrong := misread(&plan, again.Collection)
		if len(wrong) < fewest {
			data, back, fewest = patched, again.Collection, len(wrong)
		}
		if s.format != SokobanText || !escalate(&plan, wrong) {
			break
		}
	}
	return data, back, nil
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
func escalate(plan *source.Plan, wrong []int) (more bool) {
	at := func(i int) *source.Change {
		if i < 0 {
			return &plan.Header
		}
		return &plan.Levels[min(i, len(plan.Levels)-1)]
	}
	for _, i := range wrong {
		for _, near := range [...]*source.Change{at(i - 1), at(i), at(i + 1)} {
			if !near.Afresh && near.Edited {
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
