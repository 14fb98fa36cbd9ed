package solver

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"gridwright/solver/internal/machine"
)

// Goal says what to minimise. Only in Storekeeper do the goals differ.
type Goal uint8

// The goals.
const (
	LeastCost   Goal = iota // the fewest pushes, seconds or steps
	FewestMoves             // the fewest moves, counting steps and pushes alike
	AnySolution             // the first solution found
)

func goalNames() []string {
	return []string{LeastCost: "pushes", FewestMoves: "moves", AnySolution: "any"}
}

// String returns "pushes", "moves" or "any".
func (g Goal) String() string { return goalNames()[g] }

// MarshalText implements [encoding.TextMarshaler].
func (g Goal) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (g *Goal) UnmarshalText(text []byte) error {
	index := slices.Index(goalNames(), strings.ToLower(string(text)))
	if index < 0 {
		return fmt.Errorf("unknown goal %q: the goals are %s", text, strings.Join(goalNames(), ", "))
	}
	*g = Goal(index)
	return nil
}

// Options steer a search. The zero value finds the least cost on one core, however long it takes.
type Options struct {
	Goal Goal

	Time    time.Duration // 0 for no limit
	Memory  int64         // bytes for the search; 0 for a safe share of the machine's
	States  int64         // states to search, the one limit that is repeatable; 0 for no limit
	Threads int           // cores to use; 0 means one

	// TakeThread, if set, is asked now and then, from any goroutine, whether a search with several
	// boxes may use one more core until it ends. It lets a batch give its last levels the idle cores.
	TakeThread func() bool

	// Earlier lists what is known of this puzzle and its earlier versions, the likeliest first.
	// Their solutions are repaired before any search from scratch, and no result is worse than
	// one of them that still works.
	Earlier []Earlier

	// Avoid lists steps that the solution may not take. A cell off the board is ignored, and so is
	// a push in a mode that has none. What Earlier proves must have been proved without it.
	Avoid []Step

	// Trace asks for [Result.Searched], which costs a little time.
	Trace bool

	// SkipBlocker leaves [Result.Blocker] out. The blocker does not depend on the bytes fallen
	// or their rate, so a caller who changes only those need not find it again.
	SkipBlocker bool

	// Progress, if set, is called with what is known so far: several times a second in a long
	// search, and for each better solution. Calls come one at a time, from any goroutine, and
	// none comes after the search returns.
	Progress func(Result)
}

// machineMemory is cached, because reading it takes longer than solving a small puzzle.
var machineMemory = sync.OnceValue(machine.Memory)

// DefaultMemory returns the bytes that a search may use when [Options.Memory] is 0: half of the
// machine's memory or, on Linux, of the control group's limit if that is less.
func DefaultMemory() int64 { return machineMemory() / 2 }

func (o Options) withDefaults() Options {
	if o.Memory <= 0 {
		o.Memory = DefaultMemory()
	}
	o.Threads, o.Avoid = max(o.Threads, 1), normalised(o.Avoid)
	return o
}
