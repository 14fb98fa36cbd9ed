package cases

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridwright/model"
)

// Answer is an answer to a case, as a program prints it. What it does not give is empty.
type Answer struct {
	Cost    string
	Blocker string // "x,y", in Falling bytes
}

func costAnswer(cost int) Answer { return Answer{Cost: strconv.Itoa(cost)} }

// String returns the answer on one line.
func (a Answer) String() string {
	if a.Cost == "" || a.Blocker == "" {
		return a.Cost + a.Blocker
	}
	return a.Cost + " and " + a.Blocker
}

// Output returns the answer as the content of a file.
func (a Answer) Output() []byte {
	return []byte(strings.TrimSpace(a.Cost+"\n"+a.Blocker) + "\n")
}

// lacksPartOf reports whether the right answer has a part that this one does not give.
func (a Answer) lacksPartOf(right Answer) bool {
	return a.Cost == "" && right.Cost != "" || a.Blocker == "" && right.Blocker != ""
}

// contradicts reports whether a part that is given is wrong.
func (a Answer) contradicts(right Answer) bool {
	return a.Cost != "" && a.Cost != right.Cost || a.Blocker != "" && a.Blocker != right.Blocker
}

// sharesPartWith reports whether a part that is given is right.
func (a Answer) sharesPartWith(right Answer) bool {
	return a.Cost != "" && a.Cost == right.Cost || a.Blocker != "" && a.Blocker == right.Blocker
}

// Part says which of day 18's two answers a program gives.
type Part uint8

// The parts, by their numbers in the puzzle.
const (
	BothParts Part = iota
	StepsPart
	BlockerPart
)

// Of returns that much of an answer.
func (p Part) Of(a Answer) Answer {
	return [...]Answer{BothParts: a, StepsPart: {Cost: a.Cost}, BlockerPart: {Blocker: a.Blocker}}[p]
}

// A line may close with the punctuation of a sentence, a tuple or a string.
var (
	finalNumber = regexp.MustCompile(`(-?\d+(?:\.\d+)?)[\s.)\]"']*$`)
	finalPair   = regexp.MustCompile(`(-?\d+)\s*,\s*(-?\d+)[\s.)\]"']*$`)
	wholeNumber = regexp.MustCompile(`^-?\d+$`)
)

// ParseAnswer finds the answer in a program's output: the number that ends its last line or, in
// Falling bytes, the number and the pair that end its last two. Blank lines do not count. Failing
// that, Falling bytes' answers are sought in all the lines.
func ParseAnswer(mode model.Mode, part Part, output string) Answer {
	lines := slices.DeleteFunc(strings.Split(output, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	ending := func(fromLast int, pattern *regexp.Regexp) string {
		if fromLast >= len(lines) {
			return ""
		}
		return groups(pattern.FindStringSubmatch(lines[len(lines)-1-fromLast]))
	}
	if mode != model.FallingBytes {
		return Answer{Cost: ending(0, finalNumber)}
	}
	// A fraction in the place of the steps is a time, and a 2 is from the heading "Part 2".
	answer := Answer{Cost: ending(1, finalNumber), Blocker: ending(0, finalPair)}
	if !wholeNumber.MatchString(answer.Cost) || answer.Cost == "2" || answer.Blocker == "" || endsWithProgress(lines) {
		answer = seekAnswer(lines, part)
	}
	return part.Of(answer)
}

// groups joins with commas what a pattern's groups matched. It is empty if there was no match.
func groups(match []string) string {
	if match == nil {
		return ""
	}
	return strings.Join(slices.DeleteFunc(match[1:], func(group string) bool { return group == "" }), ",")
}
