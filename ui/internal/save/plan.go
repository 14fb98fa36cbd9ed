// Package save plans a write before it happens: the bytes, what the format cannot hold of the
// levels, and what the file that is there would lose. A command turns a [Plan] into errors, and
// the window turns it into questions.
package save

import (
	"errors"
	"fmt"

	"gridwright/levels"
	"gridwright/model"
)

// Target is where and how to write levels.
type Target struct {
	Path    string // empty for a stream
	Format  levels.Format
	Options levels.WriteOptions
	// Source is the file that the levels were read from, or nil. If it has this format, the bytes
	// of whatever has not changed are kept.
	Source *levels.Source
	// Stamp is set if the levels are those of the file at Path, as it was last read or written.
	// What they lack of it was then removed on purpose, and is no loss.
	Stamp levels.Stamp
	// Written says that the file has been written since Source was read, so that any source code
	// round its levels is gone already.
	Written bool

	unreadable bool // the file is to be replaced, although nothing is known of it
}

// Plan is a write that has not happened yet.
type Plan struct {
	Target
	Data []byte

	// Losses has a sentence for each thing in the levels that the format cannot hold.
	Losses []string
	// Replaced names what the file at Path holds and Data lacks, such as "2 levels".
	Replaced []string
	// DropsCode says that the levels were read from among other text in this file, such as source
	// code, which Data lacks.
	DropsCode bool
	// Changed says that something else has written the file since [Target.Stamp] was taken.
	Changed bool
	// Remarks are sentences on what is worth knowing of the result, though nothing is lost.
	Remarks []string
	// OpenBoards counts the boards, written afresh, that lack the closed wall which other programs need.
	OpenBoards int

	content model.Collection
	seen    levels.Stamp // of the file, when the plan was made
}

// ErrChanged is wrapped by the error for a file that changed between a plan and its write.
var ErrChanged = errors.New("something else has changed it")

// Plan works out what writing a collection would do, and changes nothing. It fails if the file
// cannot be written, or the format can hold none of the levels. For text that the source's
// encoding lacks, the error wraps a [*levels.EncodingError].
func (t Target) Plan(c model.Collection) (Plan, error) {
	p := Plan{Target: t, content: c}
	var old occupant
	if t.Path != "" {
		if err := levels.CheckWritable(t.Path); err != nil {
			return Plan{}, err
		}
		old = occupantOf(t.Path)
		p.seen = old.stamp
	}
	if err := p.encode(); err != nil {
		return Plan{}, fmt.Errorf("cannot write %s: %w", t.name(), err)
	}
	if t.Source != nil && !t.KeepsSource() && t.Source.HasOtherText() && t.Stamp == (levels.Stamp{}) {
		p.Remarks = append(p.Remarks, "The comments of the original file are not carried over.")
	}
	switch {
	case old.isEmpty(), old.opaque && t.unreadable:
	case t.Stamp == levels.Stamp{}:
		mode := &c.Levels[0].Puzzle.Mode
		if p.Replaced = old.lostTo(p.Data, mode); len(p.Replaced) > 0 && t.Options.AddWalls {
			p.Replaced = old.walled().lostTo(p.Data, mode)
		}
	default:
		p.Changed = t.Stamp.Changed(t.Path)
		p.noteWhatSourceLoses()
	}
	return p, nil
}

func (t Target) name() string {
	if t.Path == "" {
		return "the levels"
	}
	return levels.Printable(t.Path)
}

// KeepsSource reports whether the write changes the source only where the levels have changed.
func (t Target) KeepsSource() bool { return t.Source != nil && t.Source.Format() == t.Format }

func (p *Plan) encode() (err error) {
	if p.KeepsSource() {
		p.Data, p.Losses, err = p.Source.Encode(p.content, p.Options)
		return err
	}
	if p.Format != levels.Gridwright {
		p.content, p.Remarks = withUnreadableAsNotes(p.content)
	}
	if p.Data, err = levels.Encode(p.content, p.Format, p.Options); err != nil {
		return err
	}
	p.Losses = levels.Losses(p.content, p.Format)
	if !p.Options.AddWalls && (p.Format == levels.SokobanText || p.Format == levels.SokobanXML) {
		for _, level := range p.content.Levels {
			if level.Puzzle.Mode == model.Storekeeper && !level.Puzzle.Enclosed() {
				p.OpenBoards++
			}
		}
	}
	return nil
}

// noteWhatSourceLoses is for a file that is saved over itself, and may hold more than its levels.
func (p *Plan) noteWhatSourceLoses() {
	if p.Source == nil {
		return
	}
	p.DropsCode = p.Source.DropsText() && !p.Written
	if p.KeepsSource() {
		return
	}
	if p.Source.HasOtherText() && !p.Source.DropsText() {
		p.Replaced = append(p.Replaced, otherText)
	}
	if _, assumed := p.Source.Encoding(); assumed {
		p.Replaced = append(p.Replaced, ownEncoding)
	}
}

// Accepted returns the target for later plans, for which what the file holds now is no loss.
func (p Plan) Accepted() Target {
	p.Stamp = p.seen
	if p.Stamp == (levels.Stamp{}) { // the file cannot be read, so there is no telling whether it changes
		p.unreadable = true
	}
	if len(p.Replaced) > 0 && !p.KeepsSource() { // its comments and its encoding are given up
		p.Source = nil
	}
	return p.Target
}

// Write carries out the plan, whatever it loses, and returns the target for the next save. It
// refuses a file that has changed since the plan was made, as nobody has agreed to lose that.
func (p Plan) Write() (Target, error) {
	if p.seen.Changed(p.Path) {
		return p.Target, fmt.Errorf("%s was not written, as %w", p.name(), ErrChanged)
	}
	if err := levels.WriteFile(p.Path, p.Data); err != nil {
		return p.Target, err
	}
	next := Target{Path: p.Path, Format: p.Format, Options: p.Options, Stamp: levels.StampOf(p.Data), Written: true}
	if p.KeepsSource() {
		next.Source = p.Source
	}
	return next, nil
}
