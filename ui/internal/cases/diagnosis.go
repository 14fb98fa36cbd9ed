package cases

import (
	"slices"

	"gridwright/model"
)

// Diagnosis is what all the runs of a failing program show, taken together.
type Diagnosis struct {
	Runs, Answered int  // how many there were, and how many ended well with a whole answer
	Unvarying      bool // most runs answered, and all alike, though the right answers differ
	// Resembles lists the usual mistakes that best fit those answers, each completing "a program
	// that". It is a hint, not a proof.
	Resembles []string

	// SlowFrom is the smallest case that took too long, and LargestPassed the largest that was
	// answered rightly. Either may be nil.
	SlowFrom, LargestPassed *Trial
}

// Stalls reports whether size is not what makes the program slow: it has passed, with ease, a case
// as large as one that it did not finish.
func (d Diagnosis) Stalls() bool {
	const ease = 10
	return d.SlowFrom != nil && d.LargestPassed != nil && d.LargestPassed.Case.bulk() >= d.SlowFrom.Case.bulk() &&
		ease*d.LargestPassed.Run.Took < d.SlowFrom.Run.Took
}

func diagnose(trials []Trial, shown Trial, part Part) Diagnosis {
	answered := slices.DeleteFunc(slices.Clone(trials), func(t Trial) bool { return !t.answered() })
	d := Diagnosis{Runs: len(trials), Answered: len(answered)}
	given, right := map[Answer]bool{}, map[Answer]bool{}
	for _, t := range answered {
		given[t.Answer], right[part.Of(t.Case.Answer())] = true, true
	}
	d.Unvarying = len(given) == 1 && len(right) > 1 && 2*d.Answered > d.Runs
	if len(given) > 1 {
		d.Resembles = resemblances(answered, shown, part)
	}
	for _, t := range trials {
		if t.Verdict == TimedOut && (d.SlowFrom == nil || t.Case.bulk() < d.SlowFrom.Case.bulk()) {
			d.SlowFrom = &t
		}
		if t.Verdict == Right && (d.LargestPassed == nil || t.Case.bulk() >= d.LargestPassed.Case.bulk()) {
			d.LargestPassed = &t
		}
	}
	return d
}

// resemblances returns the mistakes that fit best, unless they fit poorly or are too many to help.
func resemblances(answered []Trial, shown Trial, part Part) (texts []string) {
	const leastFit, mostTexts = 0.75, 3
	best := leastFit
	for _, m := range problemOf(shown.Case.Puzzle.Mode).allMistakes() {
		mistaken := m.answer(shown.Case)
		if part.Of(mistaken) == part.Of(shown.Case.Answer()) || !explains(mistaken, shown, part) {
			continue
		}
		switch fit := m.fit(answered, part); {
		case fit > best:
			best, texts = fit, []string{m.text}
		case fit == best && !slices.Contains(texts, m.text):
			texts = append(texts, m.text)
		}
	}
	if len(texts) > mostTexts {
		return nil
	}
	return texts
}

// fit returns the share that a mistake explains of the answers on which it or the program is wrong.
// It is 0 unless they give the very same answer at least once.
func (m mistake) fit(answered []Trial, part Part) float64 {
	explained, telling, agrees := 0, 0, false
	for _, trial := range answered {
		mistaken := m.answer(trial.Case)
		same := part.Of(mistaken) == trial.Answer
		agrees = agrees || same
		if trial.Verdict == Right && same {
			continue
		}
		telling++
		if explains(mistaken, trial, part) {
			explained++
		}
	}
	if !agrees || telling == 0 {
		return 0
	}
	return float64(explained) / float64(telling)
}

// explains reports whether a program did as one with a mistake would. Where the mistake leaves no
// way but the problem promises one, a program may do anything but give the right answer.
func explains(mistaken Answer, trial Trial, part Part) bool {
	if part.Of(mistaken).Cost == "-1" && trial.Case.Puzzle.Mode != model.Storekeeper {
		return trial.Verdict != Right
	}
	return trial.answered() && part.Of(mistaken) == trial.Answer
}
