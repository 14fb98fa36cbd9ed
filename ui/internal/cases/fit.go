package cases

import (
	"context"
	"math/rand/v2"
	"slices"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/program"
)

// Fit is how to run a program for day 18, and at which of the puzzle's two sizes.
type Fit struct {
	Run  program.Runner
	Size model.Size
	// Large is its run on a case of 71 by 71, if that was tried.
	Large *Trial

	evidence evidence
}

// IsSlow reports whether the program ran out of time on the case of 71 by 71.
func (f Fit) IsSlow() bool { return f.Large != nil && f.Large.Verdict == TimedOut }

// evidence is how sure a fit is.
type evidence uint8

const (
	nothingRead evidence = iota
	somethingRead
	keptBusy // until its time ran out, so it has found its input
	partlyRight
	whollyRight
)

func evidenceOf(t Trial) evidence {
	switch {
	case t.Verdict == Right:
		return whollyRight
	case t.Answer.sharesPartWith(t.Case.Answer()):
		return partlyRight
	case t.Verdict == TimedOut:
		return keptBusy
	case t.Answer != Answer{}:
		return somethingRead
	default:
		return nothingRead
	}
}

// FindFit tries each way to run a program for day 18, and keeps the first that does best. The size
// is the larger if the program fails a small case, and is right in either part on a large one.
func FindFit(ctx context.Context, ways []program.Runner, part Part) (best Fit, err error) {
	for index, way := range ways {
		fit, err := fitOf(ctx, way, part)
		if err != nil {
			return Fit{}, err
		}
		if index == 0 || fit.evidence > best.evidence {
			best = fit
		}
		if fit.evidence == whollyRight || fit.IsSlow() {
			break
		}
	}
	return best, nil
}

func fitOf(ctx context.Context, way program.Runner, part Part) (Fit, error) {
	small, large := solver.ClassicSizes(model.FallingBytes)
	try := func(c Case) (Trial, error) {
		run, err := way(ctx, c.Input())
		return judge(c, part, run), err
	}
	onSmall, err := try(plainList(small))
	fit := Fit{Run: way, Size: small, evidence: evidenceOf(onSmall)}
	if err != nil || fit.evidence == whollyRight {
		return fit, err
	}
	onLarge, err := try(plainList(large))
	fit.Large, fit.evidence = &onLarge, max(fit.evidence, evidenceOf(onLarge))
	if evidenceOf(onLarge) >= partlyRight {
		fit.Size = large
	}
	return fit, err
}

// plainList returns a case that is quick to solve and forgives most mistakes. The top row and the
// last column stay clear until the exit is walled in, soon after the count. More bytes follow, as a
// program for the other size may give the last one by running out.
func plainList(size model.Size) Case {
	const blockedAfter, following = 4, 8
	p := fullList(rand.New(rand.NewPCG(1, 0)), size)
	doors, others := doorsOf(size.Point(size.Area()-1), p.Bytes)
	others = slices.DeleteFunc(others, func(b model.Byte) bool { return b.Point().Y == 0 || b.Point().X == size.Width-1 })
	before := p.Fallen + blockedAfter - len(doors)
	p.Bytes = slices.Concat(others[:before], doors, others[before:][:following])
	c, err := New(p)
	if err != nil {
		panic(err) // It is legal by construction.
	}
	return c
}
