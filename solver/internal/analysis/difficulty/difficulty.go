// Package difficulty estimates how hard a person finds a level.
//
// A score is a weighted sum of a few measures, bent to run from 0 to 10. For Storekeeper the weights
// are fitted to how often people won real levels, by the command in ./fit. For the other modes there
// is no such record, and the weights are set by judgement.
package difficulty

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/dustin/go-humanize"
)

// Estimate is a score from 0 to 10, with its main causes.
type Estimate struct {
	Score  float64
	Causes []string
}

// term is one cause's share of the weighted sum.
type term struct {
	share float64
	words string // empty if it is not worth naming
}

// estimate adds the terms up, and names the largest.
func estimate(terms ...term) Estimate {
	const (
		scale      = 1.2 // the sum that scores 7.6, which few small levels reach
		leastShare = 0.06
		mostCauses = 3
	)
	slices.SortStableFunc(terms, func(a, b term) int { return cmp.Compare(b.share, a.share) })
	var e Estimate
	sum := 0.0
	for _, t := range terms {
		sum += t.share
		if t.share >= leastShare && t.words != "" && len(e.Causes) < mostCauses {
			e.Causes = append(e.Causes, t.words)
		}
	}
	e.Score = math.Round(1000*math.Tanh(sum/scale)) / 100
	return e
}

// counted puts a number in place of the %s in the phrase that suits it.
func counted(n int, one, several string) string {
	if n == 1 {
		several = one
	}
	return fmt.Sprintf(several, humanize.Comma(int64(n)))
}

func log1p(n int) float64 { return math.Log1p(float64(n)) }
