package cli

import (
	"context"
	"slices"
	"time"

	"gridwright/model"
	"gridwright/solver"
)

// searchFlags are the flags of every command that solves.
type searchFlags struct {
	Goal    solver.Goal `placeholder:"GOAL" help:"In Storekeeper: the fewest pushes (default), the fewest moves, or any solution."`
	Time    duration    `default:"60s" placeholder:"10s" help:"Time for each level, 0 for no limit (default: 60s). The best solution so far is still given."`
	Memory  byteCount   `placeholder:"2GiB" help:"Memory for the search in all (default: half of the machine's)."`
	Threads count       `placeholder:"N" help:"Cores to use in all (default: all)."`
}

func (f searchFlags) options() solver.Options {
	return solver.Options{Goal: f.Goal, Time: time.Duration(f.Time), Memory: int64(f.Memory), Threads: int(f.Threads)}
}

type solveCommand struct {
	Files []string `arg:"" name:"file" help:"Files of levels."`
	JSON  bool     `help:"Print one JSON object for each level."`
	searchFlags
	Optimise bool         `aliases:"optimize" xor:"avoid" help:"Shorten each level's best stored solution instead of solving afresh."`
	Reuse    bool         `help:"Start from each level's stored solutions, also those that an edit has broken."`
	Avoid    avoidedSteps `sep:"none" xor:"avoid" placeholder:"X,Y[,WAY]" help:"Push no box onto this cell, or with u, d, l or r from it that way. In the other modes, keep off the cell. May be repeated."`
	Save     string       `placeholder:"OUT" help:"Also write the levels, with their solutions, to this file. One that has no other boards keeps all that it holds."`
	readFlags
	writeFlags

	saver *saver // with --save
}

func (s *solveCommand) Run(ctx context.Context, c *console) error { return s.run(ctx, c, s.solve) }

// run reads the levels, has them worked on, and sees to --save.
func (s *solveCommand) run(ctx context.Context, c *console, work func(context.Context, *console, []entry)) error {
	inputs, entries := s.readInputs(ctx, c, s.Files)
	if len(entries) == 0 {
		return nil
	}
	if s.Save == "" {
		work(ctx, c, entries)
		return nil
	}
	var err error
	if s.saver, err = s.newSaver(ctx, c, inputs, entries); err != nil {
		return err
	}
	return s.saver.during(ctx, c, func(ctx context.Context) { work(ctx, c, entries) })
}

// solve reports on each level in turn, and with --save hands each solution over as soon as it is found.
func (s *solveCommand) solve(ctx context.Context, c *console, entries []entry) {
	began := time.Now()
	list := newTable(c, entries, "answer")
	stored := make([]*storedBest, len(entries))
	work := startBatch(ctx, len(entries), s.options(), func(ctx context.Context, i int, options solver.Options) solver.Result {
		if s.Optimise {
			stored[i] = bestStored(entries[i].Level, s.Goal)
		}
		options.Avoid = s.Avoid.steps()
		if s.Reuse {
			options.Earlier = storedAsEarlier(entries[i].Level)
		}
		result := stored[i].search(ctx, entries[i].Puzzle, options)
		switch {
		case s.saver == nil:
		case stored[i].isBeatenBy(result, s.Goal):
			s.saver.add(entries[i], result.Moves)
		case stored[i] != nil: // a file that is merged into may lack it
			s.saver.add(entries[i], stored[i].moves)
		}
		return result
	})
	bar := newProgress(c, len(entries))
	for i, e := range entries {
		result := work.await(i, bar, e.Puzzle.Mode)
		c.judge(result.Status == solver.Solved)
		r := solveRecord(e, result)
		r.Stored, r.Warnings = stored[i], append(r.Warnings, s.Avoid.warnings(e.Puzzle)...)
		c.warn(e.place(), r.Warnings...)
		switch {
		case s.JSON:
			c.printJSON(r)
		case len(entries) == 1:
			c.printLevel(e, result, s.Goal)
			if stored[i] != nil {
				c.printLines(stored[i].describe(e.Puzzle.Mode))
			}
		default:
			list.row(e, r.Status, summarise(e.Puzzle.Mode, result, s.Goal)+" "+stored[i].describe(e.Puzzle.Mode))
		}
	}
	if !s.JSON && len(entries) > 1 {
		c.printf("\n%s, in %s.\n", list.total("level", "levels"), briefly(time.Since(began)))
	}
}

// storedAsEarlier returns the level's solutions for --reuse, the newest first.
func storedAsEarlier(level *model.Level) (earlier []solver.Earlier) {
	for _, solution := range slices.Backward(level.Solutions) {
		if !solution.IsSavedGame() {
			earlier = append(earlier, solver.Earlier{Moves: solution.Moves})
		}
	}
	return earlier
}

func solveRecord(e entry, result solver.Result) record {
	r := recordOf(e, result.Status.String(), result.Reason)
	r.setMoves(result.Cost, result.Moves)
	r.setBlocker(result.Blocker)
	r.searchFields = &searchFields{
		Optimal: result.Optimal, LowerBound: result.LowerBound, Explored: result.Explored, Microseconds: result.Elapsed.Microseconds(),
	}
	return r
}
