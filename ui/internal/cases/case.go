// Package cases makes test cases for the three original problems, and finds a small one on which
// a program is wrong.
//
// Random boards seldom show a mistake: a robot that lacks one of its eight turns is right on
// nearly all of them. So each problem lists the usual mistakes, each as a plain search that makes
// it, and [Generate] looks for a small board on which that search goes wrong. The same searches
// let [Compare] say which mistake a program's answers resemble.
package cases

import (
	"bytes"
	"context"
	"fmt"
	"iter"
	"math/rand/v2"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/solver"
)

// Case is a legal input of an original problem, with its answer.
type Case struct {
	Puzzle  model.Puzzle
	Result  solver.Result
	Name    string // of its files in a folder, without the extension
	Purpose string // what it tests, or its level's title
}

// New solves a puzzle, or says why it is not a legal input.
func New(p model.Puzzle) (Case, error) {
	if err := solver.CheckClassic(p); err != nil {
		return Case{}, err
	}
	return Case{Puzzle: p, Result: solver.Solve(context.Background(), p, solver.Options{})}, nil
}

// Input returns the case in the problem's own format. A grid is on one line, as the judges give it.
func (c Case) Input() []byte {
	collection := model.Collection{Levels: []model.Level{{Puzzle: c.Puzzle}}}
	data, err := levels.Encode(collection, problemOf(c.Puzzle.Mode).format, levels.WriteOptions{})
	if err != nil {
		panic(err) // The format holds every legal input.
	}
	if c.Puzzle.Mode == model.FallingBytes {
		return data
	}
	return append(bytes.Join(bytes.Fields(data), nil), '\n')
}

// Answer returns the right answer.
func (c Case) Answer() Answer {
	answer := costAnswer(c.Result.Cost)
	if c.Result.Blocker != nil {
		answer.Blocker = c.Result.Blocker.At.String()
	}
	return answer
}

// Size returns such as "5×5" or "13 bytes".
func (c Case) Size() string {
	if len(c.Puzzle.Bytes) > 0 {
		return fmt.Sprintf("%d bytes", len(c.Puzzle.Bytes))
	}
	return c.Puzzle.Size().String()
}

// bulk orders cases from small to large.
func (c Case) bulk() int { return c.Puzzle.Size().Area() + len(c.Puzzle.Bytes) }

// modeProblem is all that differs between the problems. The puzzles that its functions return
// need not be legal: those that are not are passed over.
type modeProblem struct {
	name   string
	format levels.Format
	// sizes are those on which to look for a mistake, in the order to try them.
	sizes func(largest model.Size) []model.Size
	// between returns a size that is this fraction of the way from the smallest to the largest.
	between func(random *rand.Rand, largest model.Size, fraction float64) model.Size
	random  func(random *rand.Rand, size model.Size) model.Puzzle
	// vary makes one small change.
	vary func(random *rand.Rand, p model.Puzzle) model.Puzzle
	// edges returns the edge cases, the smallest first.
	edges        func(random *rand.Rand, largest model.Size) []edge
	mistakes     func() []mistake
	rareMistakes func() []rareMistake
	// simpler yields smaller or emptier versions of a case, the boldest first.
	simpler func(Case) iter.Seq[model.Puzzle]
}

// edge is a case at one of a problem's limits.
type edge struct {
	purpose string
	draw    func() model.Puzzle
}

// mistake is a usual way to get a problem wrong.
type mistake struct {
	text   string // completes "a program that"
	answer func(Case) Answer
}

// rareMistake is one that shows on too few small boards for a random search to find one.
type rareMistake struct {
	mistake
	board model.Puzzle // on which it shows; none if most large boards will do
}

func (p modeProblem) allMistakes() []mistake {
	all := p.mistakes()
	for _, m := range p.rareMistakes() {
		all = append(all, m.mistake)
	}
	return all
}

func problemOf(mode model.Mode) modeProblem {
	return [...]func() modeProblem{
		model.Storekeeper: storekeeperProblem, model.Robot: robotProblem, model.FallingBytes: bytesProblem,
	}[mode]()
}

// ProblemName returns the name of a mode's original problem, such as "LeetCode 1263".
func ProblemName(mode model.Mode) string { return problemOf(mode).name }
