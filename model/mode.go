package model

import (
	"fmt"
	"strings"
)

// Mode is a rule set.
type Mode uint8

// The rule sets.
const (
	Storekeeper Mode = iota
	Robot
	FallingBytes
)

// modeRules is all that differs between modes.
type modeRules interface {
	terms() Terms
	problems(Puzzle) []Problem
	// begin sets up a puzzle that has no fatal problem.
	begin(Puzzle) position
}

func allRules() []modeRules {
	return []modeRules{Storekeeper: storekeeperRules{}, Robot: robotRules{}, FallingBytes: bytesRules{}}
}

func (m Mode) known() bool { return int(m) < len(allRules()) }

func (m Mode) rules() modeRules { return allRules()[m] }

// Modes returns every mode.
func Modes() []Mode {
	modes := make([]Mode, len(allRules()))
	for i := range modes {
		modes[i] = Mode(i)
	}
	return modes
}

// Terms are the words that a mode uses for things.
type Terms struct {
	ID          string // in files, flags and JSON
	Name        string // for people
	Player      string
	Goal        string
	Cost, Costs string // the unit of cost: one, and several
}

// Terms returns the mode's words.
func (m Mode) Terms() Terms { return m.rules().terms() }

// FormatCost spells a cost with its unit, such as "3 pushes".
func (m Mode) FormatCost(cost int) string {
	terms := m.Terms()
	return counted(cost, terms.Cost, terms.Costs)
}

// String returns the mode's [Terms.ID].
func (m Mode) String() string {
	if !m.known() {
		return fmt.Sprintf("Mode(%d)", uint8(m))
	}
	return m.Terms().ID
}

// MarshalText implements [encoding.TextMarshaler].
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *Mode) UnmarshalText(text []byte) error {
	var ids []string
	for _, mode := range Modes() {
		if strings.EqualFold(string(text), mode.String()) {
			*m = mode
			return nil
		}
		ids = append(ids, mode.String())
	}
	return fmt.Errorf("unknown mode %q: the modes are %s", text, strings.Join(ids, ", "))
}

func counted(n int, one, several string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, several)
}
