package submission

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gridwright/ui/internal/program"
)

// Advent of Code has no judge that runs a program, so each finds its input in its own way.

// example is the list in the puzzle's text.
const example = "5,4\n4,2\n4,5\n3,0\n2,1\n6,3\n2,4\n1,5\n0,6\n3,3\n2,6\n5,1\n1,2\n5,5\n2,5\n6,5\n1,4\n0,4\n6,4\n1,1\n6,1\n1,0\n0,5\n1,6\n2,0\n"

// dataName is how the name of a data file ends.
const dataName = `(?:\w\.(?:txt|in|dat|data|input)|input\d*)`

var (
	// A name ends a string, or a Go program's embed directive.
	dataFile = regexp.MustCompile(`(?m)(?:["'\x60}]|go:embed )/?([\w./\\ -]*?` + dataName + `)(?:["'\x60]|$)`)
	// A string that may be a full path: its opening quote, its folder, its name and its closing quote.
	fullPath  = regexp.MustCompile(`(["'\x60])((?:[A-Za-z]:[\\/]|~?/)(?:[^"'\x60\n]*[\\/])?)([^"'\x60\n\\/]*` + dataName + `)(["'\x60])`)
	ownFolder = regexp.MustCompile(`^([A-Za-z]:|~|/(home|Users|mnt|root|workspaces)/)`)
	// How Python and Node, Java, and Go say that they cannot open a file.
	notFound = regexp.MustCompile(`(?i)(?:no such file or directory|not a directory)(?::|, open) '(.+)'|` +
		`(?:FileNotFound|NoSuchFile|FileSystem)Exception: (.+?)(?: \(|: |\r?\n)|\bopen (.+): (?:no such file|not a directory|the system cannot find)`)
	exampleFile  = regexp.MustCompile(`(?i)example|sample|test|demo|small`)
	usesArgument = regexp.MustCompile(`(?i)\barg[sv]\s*\[`)
)

// withoutAuthorsFolders cuts a path such as "/home/kim/aoc/input.txt" down to the file's name. The
// program would otherwise open its author's input, or fail on any other machine.
func withoutAuthorsFolders(text string) string {
	return fullPath.ReplaceAllStringFunc(text, func(literal string) string {
		match := fullPath.FindStringSubmatch(literal)
		opening, folder, name, closing := match[1], match[2], match[3], match[4]
		if _, err := os.Stat(folder + name); folder == "/" || err != nil && !ownFolder.MatchString(folder) {
			return literal // It is the end of a path, as in here + "/inputs/18.txt".
		}
		return opening + name + closing
	})
}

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

// nameInputs settles the files that hold the case: the one given, the usual one, and those that
// the source names. A program that checks itself on the puzzle's example finds that too.
func (f *folder) nameInputs(text, given string) error {
	if given != "" {
		if filepath.IsAbs(given) || f.write(given, nil) != nil {
			return errors.New("the input must be a file in or near the program's folder, such as day18.txt or ../inputs/18.txt, not " + given)
		}
		f.inputs = []string{given, inputFile}
	}
	inputs, examples := filesNamedIn(text)
	if len(inputs) == 0 && given == "" {
		inputs, examples = examples, nil
	}
	// A name that cannot be written was guessed wrongly, and is passed over.
	for _, name := range inputs {
		if f.write(name, nil) == nil {
			f.inputs = append(f.inputs, name)
		}
	}
	for _, name := range examples {
		_ = f.write(name, []byte(example))
	}
	return nil
}

// runner runs a whole program on an input, with these arguments.
type runner func(ctx context.Context, input []byte, arguments ...string) (program.Run, error)

// supplying runs a program again once it has the file that it said it could not open. A name that
// the program puts together, such as f"inputs/{day}.txt", cannot be read from its source.
func (f *folder) supplying(run runner) runner {
	triesLeft := 4
	return func(ctx context.Context, input []byte, arguments ...string) (program.Run, error) {
		result, err := run(ctx, input, arguments...)
		for err == nil && triesLeft > 0 && f.supply(fileNotFound(result.Stderr+result.Stdout)) {
			triesLeft--
			result, err = run(ctx, input, arguments...)
		}
		return result, err
	}
}

// fileNotFound returns the name of the file that an output says could not be opened, if any.
func fileNotFound(output string) string {
	match := notFound.FindStringSubmatch(output)
	if match == nil {
		return ""
	}
	return cmp.Or(match[1:]...)
}

// supply makes a file hold the case from now on, or the example if it is named like one. It reports
// whether it could.
func (f *folder) supply(name string) bool {
	if relative, err := filepath.Rel(f.work, name); err == nil {
		name = relative
	}
	if name == "" || filepath.IsAbs(name) {
		return false
	}
	// What was taken for a file's name, such as "input", may turn out to be its folder's.
	for index, guess := range slices.Backward(f.inputs) {
		if slices.Contains(strings.Split(filepath.ToSlash(filepath.Dir(name)), "/"), guess) {
			f.take(guess)
			f.inputs = slices.Delete(f.inputs, index, index+1)
		}
	}
	if f.write(name, []byte(example)) != nil {
		return false
	}
	if !exampleFile.MatchString(filepath.Base(name)) {
		f.inputs = append(f.inputs, name)
	}
	return true
}

// waysToFeed returns each way to run a program: with or without the input's name as an argument,
// and with the input as it is downloaded, or as it is once pasted into an editor.
func waysToFeed(text, name string, run runner) (ways []program.Runner) {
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
