package submission

import (
	"bytes"
	"context"
	"regexp"
	"slices"
	"strings"

	"gridwright/ui/internal/program"
)

// Advent of Code has no judge that runs a program, so each finds its input in its own way.

// example is the list in the puzzle's text.
const example = "5,4\n4,2\n4,5\n3,0\n2,1\n6,3\n2,4\n1,5\n0,6\n3,3\n2,6\n5,1\n1,2\n5,5\n2,5\n6,5\n1,4\n0,4\n6,4\n1,1\n6,1\n1,0\n0,5\n1,6\n2,0\n"

var (
	// A name ends a string, or a Go program's embed directive.
	dataFile     = regexp.MustCompile(`(?m)(?:["'\x60}]|go:embed )/?([\w./\\ -]*?(?:\w\.(?:txt|in|dat|data|input)|input\d*))(?:["'\x60]|$)`)
	exampleFile  = regexp.MustCompile(`(?i)example|sample|test|demo|small`)
	usesArgument = regexp.MustCompile(`(?i)\barg[sv]\s*\[`)
)

// filesNamedIn finds what look like the names of data files in a source.
func filesNamedIn(text string) (inputs, examples []string) {
	var names []string
	for _, match := range dataFile.FindAllStringSubmatch(text, -1) {
		names = append(names, strings.ReplaceAll(match[1], `\\`, `\`))
	}
	// With the longest first, "input" does not take the place of the folder of "input/18.txt".
	slices.SortStableFunc(names, func(a, b string) int { return len(b) - len(a) })
	for _, name := range names {
		if exampleFile.MatchString(name) {
			examples = append(examples, name)
		} else {
			inputs = append(inputs, name)
		}
	}
	return inputs, examples
}

// waysToFeed returns each way to run a program: with or without the input's name as an argument,
// and with the input as it is downloaded, or as it is once pasted into an editor.
func waysToFeed(text, name string, run func(context.Context, []byte, ...string) (program.Run, error)) (ways []program.Runner) {
	downloaded := func(input []byte) []byte { return input }
	pasted := bytes.TrimSpace
	forms := []func([]byte) []byte{downloaded, pasted}
	if strings.Contains(text, `\r\n`) {
		forms = append(forms, func(input []byte) []byte { return bytes.ReplaceAll(pasted(input), []byte("\n"), []byte("\r\n")) })
	}
	choices := [][]string{nil, {name}}
	if usesArgument.MatchString(text) {
		slices.Reverse(choices)
	}
	for _, arguments := range choices {
		for _, form := range forms {
			ways = append(ways, func(ctx context.Context, input []byte) (program.Run, error) {
				return run(ctx, form(input), arguments...)
			})
		}
	}
	return ways
}
