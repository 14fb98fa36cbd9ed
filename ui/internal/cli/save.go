package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/save"
)

// saveInterval is how much work a crash or a power cut can lose.
const saveInterval = 10 * time.Second

// saver writes what solve --save has found, now and again and at the end.
type saver struct {
	flags    *writeFlags
	target   save.Target
	places   map[*model.Level]int // of each chosen level, in the collection
	diverted error                // why the results go beside the file that was named

	mutex      sync.Mutex
	collection model.Collection
	pending    atomic.Bool // some of the collection is not written yet
}

// newSaver refuses a save that cannot work now, and not after an hour of solving.
func (s *solveCommand) newSaver(ctx context.Context, c *console, inputs []*input, chosen []entry) (*saver, error) {
	if s.Save == standardStream {
		return nil, errors.New("--save needs a file, as the answers go to standard output")
	}
	if err := levels.CheckWritable(s.Save); err != nil {
		return nil, err
	}
	content, original, err := s.content(inputs, chosen)
	if err != nil {
		return nil, err
	}
	if err := s.mayLose(s.Save, s.croppedBySize(s.Save, original)); err != nil {
		return nil, err
	}
	if original != nil && s.To == nil {
		s.To = &original.Format
	}
	target, err := s.target(s.Save, content.Collection, original)
	if err != nil {
		return nil, err
	}
	trial := model.Collection{Info: content.Info, Levels: slices.Clone(content.Levels)}
	for _, i := range content.places {
		trial.Levels[i], _ = save.WithSolution(trial.Levels[i], model.Moves{{}})
	}
	plan, err := s.plan(ctx, target, trial)
	if err != nil {
		return nil, err
	}
	c.warnOfSources(target, chosen)
	return &saver{flags: &s.writeFlags, target: plan.Accepted(), places: content.places, collection: content.Collection}, nil
}

// content returns the levels to save, and the file that is there if they are merged into it.
func (s *solveCommand) content(inputs []*input, chosen []entry) (merged, *levels.File, error) {
	var read []entry
	for _, in := range inputs {
		read = append(read, in.all()...)
	}
	var original *levels.File
	if i := slices.IndexFunc(inputs, func(in *input) bool { return in.name != standardStream && save.SameFile(in.name, s.Save) }); i >= 0 {
		original = &inputs[i].File
	} else {
		original = s.readTarget(inputs, chosen)
	}
	if original != nil {
		if content, ok := merge(original, read, chosen, s.asWritten(original.Format)); ok {
			return content, original, nil
		}
	}
	if slices.ContainsFunc(s.Files, func(name string) bool { return name != standardStream && save.SameFile(name, s.Save) }) {
		return merged{}, nil, fmt.Errorf("%s is not replaced, as none of its levels was read", s.Save)
	}
	return afresh(chosen), nil, nil
}

// readTarget returns the file to save to, or nil if it is not one to merge into.
func (s *solveCommand) readTarget(inputs []*input, chosen []entry) *levels.File {
	options := levels.ReadOptions{KeepUnreadable: true, Mode: &chosen[0].Puzzle.Mode}
	wasRead := slices.ContainsFunc(inputs, func(in *input) bool { return in.holdsFile(s.Save) })
	if wasRead {
		options = s.asItIs()
	} else if s.Overwrite {
		return nil
	}
	file, err := levels.ReadFile(s.Save, options)
	if err != nil || file.Source.DropsText() && !wasRead {
		return nil
	}
	return &file
}

// during calls work, and saves meanwhile and afterwards.
func (v *saver) during(ctx context.Context, c *console, work func(context.Context)) error {
	running, restore := untilStopped(ctx)
	defer restore()
	var checkpoints sync.WaitGroup
	working, done := context.WithCancel(running)
	checkpoints.Go(func() { v.saveEvery(working, saveInterval) })
	work(running)
	done()
	checkpoints.Wait()
	plan, err := v.save(ctx)
	if err != nil {
		return errors.Join(v.diverted, err)
	}
	c.warnAbout(ctx, plan)
	if v.diverted != nil {
		return fmt.Errorf("%w; the results are in %s", v.diverted, v.target.Path)
	}
	return nil
}

// add stores a solution. It is safe for concurrent use.
func (v *saver) add(e entry, moves model.Moves) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	level := &v.collection.Levels[v.places[e.Level]]
	if solved, added := save.WithSolution(*level, moves); added {
		*level = solved
		v.pending.Store(true)
	}
}

// saveEvery saves what is new until ctx ends. It leaves a failure for the last save to report.
func (v *saver) saveEvery(ctx context.Context, interval time.Duration) {
	for {
		select {
		case <-time.After(interval):
			if v.pending.Swap(false) {
				_, _ = v.save(ctx)
			}
		case <-ctx.Done():
			return
		}
	}
}

// save turns to a new file beside the target if that has changed, or cannot be written.
func (v *saver) save(ctx context.Context) (save.Plan, error) {
	v.mutex.Lock()
	collection := model.Collection{Info: v.collection.Info, Levels: slices.Clone(v.collection.Levels)}
	v.mutex.Unlock()
	plan, err := v.flags.plan(ctx, v.target, collection)
	if err == nil {
		plan.Target, err = plan.Write()
	}
	if err != nil {
		if v.diverted == nil {
			v.diverted = err
		}
		if plan, err = v.target.Beside("solved", collection); err != nil {
			return plan, err
		}
	}
	v.target = plan.Target
	return plan, nil
}
