package cases

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridwright/model"
)

// Answer is an answer to a case, as a program prints it.
type Answer struct {
	Cost    string
	Blocker string // "x,y", in Falling bytes
}

func costAnswer(cost int) Answer { return Answer{Cost: strconv.Itoa(cost)} }

// String returns the answer on one line.
func (a Answer) String() string {
	if a.Blocker == "" {
		return a.Cost
	}
	return a.Cost + " and " + a.Blocker
}

// Output returns the answer as the content of a file.
func (a Answer) Output() []byte {
	return []byte(strings.TrimSpace(a.Cost+"\n"+a.Blocker) + "\n")
}

// A line may close with the punctuation of a sentence, a tuple or a string.
var (
	finalNumber = regexp.MustCompile(`(-?\d+(?:\.\d+)?)[\s.)\]"']*$`)
	finalPair   = regexp.MustCompile(`(-?\d+)\s*,\s*(-?\d+)[\s.)\]"']*$`)
)

// ParseAnswer finds the answer in a program's output: the number that ends its last line or, in
// Falling bytes, the number and the pair that end its last two. Blank lines do not count.
func ParseAnswer(mode model.Mode, output string) (answer Answer, found bool) {
	lines := slices.DeleteFunc(strings.Split(output, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	takeLast := func(pattern *regexp.Regexp) []string {
		if len(lines) == 0 {
			return nil
		}
		last := lines[len(lines)-1]
		lines = lines[:len(lines)-1]
		return pattern.FindStringSubmatch(last)
	}
	if mode == model.FallingBytes {
		pair := takeLast(finalPair)
		if pair == nil {
			return Answer{}, false
		}
		answer.Blocker = pair[1] + "," + pair[2]
	}
	number := takeLast(finalNumber)
	if number == nil {
		return Answer{}, false
	}
	answer.Cost = number[1]
	return answer, true
}
