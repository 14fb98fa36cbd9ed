package cases

import (
	"regexp"
	"slices"
	"strings"
)

// Day 18's programs print for people: headings, drawings, progress and times come round the two
// answers. These are found by their look and their labels alone. The right answer is never
// consulted, or a program could pass by printing many.

var (
	colour = regexp.MustCompile(`\x1b\[[\d;]*[A-Za-z]`)
	// dressed is a whole number as Python prints it from a string, a float or NumPy.
	dressed = regexp.MustCompile(`'(\d+)'|\bnp\.\w+\((\d+)(?:\.0)?\)|(^|[^\w.:])([1-9]\d*)\.0\b`)
	// noise is numbers that are no answer: a date, a size, a count of bytes, a time, a fraction.
	noise = regexp.MustCompile(`(?i)\bday\W*\d+|\b(aoc|code|year)\W*2024|\b2024\W+(day\W*)?18|\d+\s*[x×]\s*\d+|\b\d+(,\d{3})? (bytes|nodes|cells)\b|` +
		`\b\d[\d.]*(e-\d+)?\s*([nuµμm]?s|(nano|micro|milli)?sec(ond)?s?)\b|\d+(:\d\d)+(\.\d+)?|\d*\.\d+(e-\d+)?`)
	timing = regexp.MustCompile(`(?i)(time|took|elapsed|duration)[^\d\n]{0,12}\d+(\s*(,|steps|moves))?`)
	label  = regexp.MustCompile(`(?i)\b(?:part|pt|p|star|task|puzzle|problem)[ _#.-]*(?:(1|one|a|i)|(2|two|b|ii))\b|` +
		`\b(?:answer|solution|result|ans)[ _#]*(?:(1|one)|(2|two))\s*[:=]|^\s*[(\[]?(?:(1)|(2))(?:[:)\]]|\.\s)`)
	anyPair = regexp.MustCompile(`(-?\b\d\d?)\s*,\s*(-?\d\d?)\b|(?i:\bx\W{1,3}(\d\d?)\W{1,3}y\W{1,3}(\d\d?)\b)|` +
		`[\[{(](\d\d?)[ +](\d\d?)[ji]?[\]})]|^[\s:=]*(\d\d?) (\d\d?)[\s;]*$`)
	anyNumber = regexp.MustCompile(`-?\b\d+\b`)
	letter    = regexp.MustCompile(`\pL`)
	progress  = regexp.MustCompile(`(?i)\b(block|byte|index|cut|no path|try|check|test|iter)`)
)

// clause is a line of output, or the stretch of one from a label such as "Part 2" to the next.
type clause struct {
	part     Part // by the last label so far
	labelled bool // that label is in this clause
	// The last pair, and the last number that is in no pair.
	pair, number string
	hasWords     bool
}

func clausesOf(lines []string) (clauses []clause) {
	part := BothParts
	for _, line := range lines {
		line = dressed.ReplaceAllString(colour.ReplaceAllString(line, ""), "$1$2$3$4")
		labels := label.FindAllStringSubmatchIndex(line, -1)
		if labels == nil {
			clauses = append(clauses, newClause(line, part, false))
		}
		for i, at := range labels {
			part = BlockerPart
			if at[2] >= 0 || at[6] >= 0 || at[10] >= 0 { // the groups that match a 1
				part = StepsPart
			}
			text := line[at[1]:]
			if i+1 < len(labels) {
				text = line[at[1]:labels[i+1][0]]
			}
			if i == 0 {
				text = line[:at[0]] + " " + text
			}
			clauses = append(clauses, newClause(text, part, true))
		}
	}
	return clauses
}

func newClause(text string, part Part, labelled bool) clause {
	text = timing.ReplaceAllStringFunc(noise.ReplaceAllString(text, " ; "), func(match string) string {
		if strings.Contains(match, ";") || !wholeNumber.MatchString(match[len(match)-1:]) {
			return match // The time is gone already, or this is "took 22 steps".
		}
		return " ; "
	})
	c := clause{part: part, labelled: labelled, hasWords: letter.MatchString(text)}
	for _, match := range anyPair.FindAllStringSubmatch(text, -1) {
		c.pair = groups(match)
	}
	for _, number := range anyNumber.FindAllString(anyPair.ReplaceAllString(text, " "), -1) {
		c.number = number
	}
	return c
}

// endsWithProgress reports whether the last line but one is such as "blocked after 1025", and an
// earlier line gives the steps beside their label.
func endsWithProgress(lines []string) bool {
	last := len(lines) - 2
	givesSteps := func(c clause) bool { return c.part == StepsPart && c.labelled && c.number != "" }
	return progress.MatchString(lines[last]) && slices.ContainsFunc(clausesOf(lines[:last]), givesSteps)
}

// seekAnswer takes each answer from beside its label, or else from the last line that has one.
func seekAnswer(lines []string, wanted Part) Answer {
	clauses := clausesOf(lines)
	var answer Answer
	blocker := lastFor(clauses, BlockerPart, func(c clause) bool { return c.pair != "" })
	if blocker >= 0 {
		answer.Blocker = clauses[blocker].pair
	}
	hasNumber := func(c clause) bool { return c.number != "" }
	steps := lastFor(clauses, StepsPart, hasNumber)
	if blocker >= 0 && steps >= blocker && clauses[steps].part != StepsPart && wanted != StepsPart {
		// The steps come first, and a number among the words about the blocker is its index.
		if clauses[blocker].hasWords {
			clauses[blocker].number = ""
		}
		steps = lastFor(clauses[:blocker+1], StepsPart, hasNumber)
	}
	if steps >= 0 {
		answer.Cost = clauses[steps].number
	}
	return answer
}

// lastFor returns the index of the last clause that has a part's answer, or -1. One with the part's
// label comes first, then one below that label. Only if there is no such label do the rest count.
func lastFor(clauses []clause, part Part, has func(clause) bool) int {
	ranks := []func(clause) bool{
		func(c clause) bool { return c.part == part && c.labelled },
		func(c clause) bool { return c.part == part },
	}
	if !slices.ContainsFunc(clauses, ranks[0]) {
		ranks = append(ranks, func(c clause) bool { return c.part == BothParts })
		if part == BlockerPart {
			ranks = append(ranks, func(c clause) bool { return !c.labelled })
		}
	}
	for _, counts := range ranks {
		for index, c := range slices.Backward(clauses) {
			if counts(c) && has(c) {
				return index
			}
		}
	}
	return -1
}
