package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"gridwright/levels"
	"gridwright/model"
)

// saveInterval is how much work a crash or a power cut can lose.
const saveInterval = 10 * time.Second

// saver writes what solve --save has found, now and again and at the end.
type saver struct {
	output
	collection model.Collection     // as it was read
	index      map[*model.Level]int // of each entry in the collection
	stamp      levels.Stamp         // of the file as it was last seen or written
	diverted   error                // why the results go beside the file that was named

	mutex   sync.Mutex
	found   map[int]model.Moves
	pending atomic.Bool // some of found is not written yet
}

// newSaver refuses a save that cannot work now, and not after an hour of solving.
func (s *solveCommand) newSaver(ctx context.Context, c *console, entries []entry) (*saver, error) {
	if s.Save == standardStream {
		return nil, errors.New("--save needs a file, as the answers go to standard output")
	}
	if err := levels.CheckWritable(s.Save); err != nil {
		return nil, err
	}
	var original *input
	// Saving over a file that was read must keep the levels that --level left out.
	if name := slices.IndexFunc(s.Files, func(name string) bool { return sameFile(name, s.Save) }); name >= 0 {
		first := slices.IndexFunc(entries, func(e entry) bool { return e.from.name == s.Files[name] })
		if first < 0 {
			return nil, fmt.Errorf("%s is not replaced, as none of its levels was read", s.Save)
		}
		original = entries[first].from
		others := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.from == original })
		entries = slices.Insert(others, first, original.all()...)
	}
	v := &saver{collection: collectionOf(entries), index: map[*model.Level]int{}, found: map[int]model.Moves{}}
	trial := map[int]model.Moves{}
	for i, e := range entries {
		if v.index[e.Level] = i; e.from != original || s.Level.Has(e.number) && !original.isUnreadable(e.number) {
			trial[i] = model.Moves{{}}
		}
	}
	var err error
	if original != nil { // it keeps its title and notes, whatever files join it
		v.collection.Info, v.stamp = original.Collection.Info, original.Stamp
		if s.To == nil {
			s.To = &original.Format
		}
	}
	if v.output, err = s.outputTo(s.Save, v.collection, original); err != nil {
		return nil, err
	}
	if _, _, err := v.encode(ctx, v.with(trial)); err != nil {
		return nil, err
	}
	if v.warnOfEncodings(c, entries); original == nil {
		v.stamp = v.warnOfReplacing(c, v.collection)
	}
	return v, nil
}

// during calls work, and saves meanwhile and afterwards. The signals that would end the program
// end the context that work is given instead.
func (v *saver) during(ctx context.Context, c *console, work func(context.Context)) error {
	running, restore := signal.NotifyContext(ctx, stopSignals()...)
	defer restore()
	var checkpoints sync.WaitGroup
	working, done := context.WithCancel(running)
	checkpoints.Go(func() { v.saveEvery(working, saveInterval) })
	work(running)
	done()
	checkpoints.Wait()
	collection := v.solved()
	losses, err := v.save(ctx, collection)
	if err != nil {
		return errors.Join(v.diverted, err)
	}
	if v.warnOfLosses(c, collection, losses); v.diverted != nil {
		return fmt.Errorf("%w; the results are in %s", v.diverted, v.path)
	}
	return nil
}

// stopSignals are those of a request to end, a closed pipe and a closed terminal.
func stopSignals() []os.Signal {
	stops := []os.Signal{syscall.SIGTERM, syscall.SIGPIPE}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		stops = append(stops, syscall.SIGHUP)
	}
	return stops
}

// add notes a solution. It is safe for concurrent use.
func (v *saver) add(e entry, moves model.Moves) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.found[v.index[e.Level]] = moves
	v.pending.Store(true)
}

// saveEvery saves what is new until ctx ends. It leaves a failure for the last save to report.
func (v *saver) saveEvery(ctx context.Context, interval time.Duration) {
	for {
		select {
		case <-time.After(interval):
			if v.pending.Swap(false) {
				_, _ = v.save(ctx, v.solved())
			}
		case <-ctx.Done():
			return
		}
	}
}

// solved returns the collection with all that has been found.
func (v *saver) solved() model.Collection {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	return v.with(v.found)
}

func (v *saver) with(found map[int]model.Moves) model.Collection {
	c := model.Collection{Info: v.collection.Info, Levels: slices.Clone(v.collection.Levels)}
	for i, moves := range found {
		store(&c.Levels[i], model.Solution{Moves: moves})
	}
	return c
}

// save turns to a new file beside the one that was named if that has changed, or cannot be written.
func (v *saver) save(ctx context.Context, collection model.Collection) (losses []string, err error) {
	data, losses, err := v.encode(ctx, collection)
	if err != nil && v.diverted == nil {
		v.divert(err, levels.Gridwright.Extension())
		v.format, v.source = levels.Gridwright, nil
		return v.save(ctx, collection)
	}
	if err != nil {
		return nil, err
	}
	if v.diverted == nil && !v.Force && v.stamp.Changed(v.path) {
		v.divert(fmt.Errorf("%s was not written, as it changed while the levels were being solved", v.path), filepath.Ext(v.path))
	}
	if err = levels.WriteFile(v.path, data); err != nil && v.diverted == nil {
		v.divert(err, filepath.Ext(v.path))
		err = levels.WriteFile(v.path, data)
	}
	v.stamp = levels.StampOf(data)
	return losses, err
}

func (v *saver) divert(why error, extension string) {
	stem := strings.TrimSuffix(v.path, filepath.Ext(v.path)) + "-solved"
	v.diverted, v.path = why, stem+extension
	for n := 2; exists(v.path); n++ {
		v.path = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func sameFile(a, b string) bool {
	first, badFirst := os.Stat(a)
	second, badSecond := os.Stat(b)
	return badFirst == nil && badSecond == nil && os.SameFile(first, second)
}

// store adds a solution to a level that does not have those moves yet.
func store(level *model.Level, solution model.Solution) {
	same := func(other model.Solution) bool {
		return !other.IsSavedGame() && slices.EqualFunc(other.Moves, solution.Moves, func(a, b model.Move) bool {
			return a == b || a.Dir == b.Dir && !a.IsTurn() && !b.IsTurn() // stored letter case is often wrong
		})
	}
	if !slices.ContainsFunc(level.Solutions, same) {
		level.Solutions = append(slices.Clip(level.Solutions), solution)
	}
}
