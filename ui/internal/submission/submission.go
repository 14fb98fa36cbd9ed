// Package submission builds a source file as its judge would, and runs it on cases.
//
// LeetCode and Programmers call a function. A driver, in the same language, does that here: it
// reads the case from [inputFile] and writes the result to [returnedFile], so that nothing which the
// function prints can pass for its answer. A program for Advent of Code is whole, and runs as it is.
//
// All of it happens to a copy, in a temporary folder. A language is a row of [languages] and a
// file in drivers.
package submission

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"gridwright/model"
	"gridwright/ui/internal/program"
)

// The files by which a driver is spoken to, in the folder where it runs.
const (
	inputFile    = "input.txt"
	returnedFile = "returned.txt"
	missingFile  = "missing.txt" // is made if there is no function to call
)

// buildTime is ample for a compiler on a busy machine.
const buildTime = 5 * time.Minute

// missingModule is how Python and Node say what a compiler would have said before any run.
var missingModule = regexp.MustCompile(`(?:No module named|Cannot find module|Cannot find package) '(.+?)'`)

// judge is how a problem's judge starts a program.
type judge struct {
	function string // or "main", for a whole program
	leetCode bool   // it imports the usual libraries unasked, and a function is a method of Solution
}

func judgeOf(mode model.Mode) judge {
	return [...]judge{
		model.Storekeeper:  {function: "minPushBox", leetCode: true},
		model.Robot:        {function: "solution"},
		model.FallingBytes: {function: "main"},
	}[mode]
}

func (j judge) calls() bool { return j.function != "main" }

// Options say how to run a program.
type Options struct {
	Mode  model.Mode
	Time  time.Duration // for each run; 0 for no limit
	Input string        // the file that a whole program opens, if its source does not tell
}

// Submission is a program that is ready to run. It must be closed.
type Submission struct {
	// Ways are the ways to give it a case, the likeliest first. Only a whole program has several.
	Ways []program.Runner

	folder *folder
}

// Close removes the temporary folder.
func (s *Submission) Close() {
	if s.folder != nil {
		s.folder.remove()
	}
}

// BuildError is a compiler's refusal.
type BuildError struct {
	Path   string
	Output string // of the compiler
}

func (e *BuildError) Error() string { return e.Path + " does not compile" }

// Build copies a source file and compiles it. The error says whether it is the compiler that is
// missing, or the function, or is a [*BuildError].
func Build(ctx context.Context, path string, options Options) (_ *Submission, err error) {
	lang, known := languageOf(path)
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder: for the programs in it, write %s", path, filepath.Join(path, "*"))
	}
	if !known {
		return nil, fmt.Errorf("%s is not a file of %s: put -- before a command that runs it", path, languageNames())
	}
	src := source{judge: judgeOf(options.Mode), name: filepath.Base(path)}
	if src.text, err = readText(path); err != nil {
		return nil, err
	}
	if src.home, err = filepath.Abs(filepath.Dir(path)); err != nil {
		return nil, err
	}
	noFunction := fmt.Errorf("%s has no function called %s for the judge to call", path, src.function)
	if src.calls() && !mentions(codeOf(src.text), src.function) {
		return nil, fmt.Errorf("%w: if it reads its own input, put -- before a command that runs it", noFunction)
	}
	tool, found := firstInstalled(lang.tools...)
	if !found {
		return nil, fmt.Errorf("%s needs a %s compiler or interpreter, but %s is not installed, or not on the PATH", path, lang.name, strings.Join(lang.tools, " or "))
	}
	f, err := newFolder()
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			f.remove()
		}
	}()
	src.folder = f.work
	file, err := f.fill(lang, src)
	if err != nil {
		return nil, err
	}
	plan := lang.plan(src, tool, file)
	if err := compile(ctx, f, path, plan); err != nil {
		return nil, err
	}
	p := program.Program{Command: plan.run, Time: options.Time, Folder: f.work, Env: plan.env}
	run := func(ctx context.Context, input []byte, arguments ...string) (program.Run, error) {
		result, err := f.run(ctx, p, input, arguments)
		if _, missing := f.take(missingFile); missing {
			return result, noFunction
		}
		if match := missingModule.FindStringSubmatch(result.Stderr); match != nil && result.End == program.Failed {
			return result, fmt.Errorf("%s needs the module %q, which is not installed: if it is your own, put -- before a command that runs the program", path, match[1])
		}
		return result, err
	}
	if !src.calls() {
		err := f.nameInputs(src.text, options.Input)
		return &Submission{Ways: waysToFeed(src.text, f.inputs[0], f.supplying(run)), folder: f}, err
	}
	call := func(ctx context.Context, input []byte) (program.Run, error) {
		result, err := run(ctx, input)
		result.Called = true
		result.Returned, _ = f.take(returnedFile)
		return result, err
	}
	return &Submission{Ways: []program.Runner{call}, folder: f}, nil
}

// Command returns a command as a submission. It runs in the current folder, unless it is to open
// [Options.Input]: that file is not ours to write there.
func Command(command []string, options Options) (*Submission, error) {
	p := program.Program{Command: command, Time: options.Time}
	if options.Input == "" {
		return &Submission{Ways: []program.Runner{p.Run}}, nil
	}
	f, err := newFolder()
	if err != nil {
		return nil, err
	}
	if err := f.nameInputs("", options.Input); err != nil {
		f.remove()
		return nil, err
	}
	p.Folder, p.Command = f.work, nil
	for _, word := range command {
		if info, err := os.Stat(word); err == nil && !info.IsDir() && filepath.Clean(word) != filepath.Clean(options.Input) {
			word, _ = filepath.Abs(word)
		}
		p.Command = append(p.Command, word)
	}
	run := func(ctx context.Context, input []byte) (program.Run, error) { return f.run(ctx, p, input, nil) }
	return &Submission{Ways: []program.Runner{run}, folder: f}, nil
}

func firstInstalled(tools ...string) (path string, found bool) {
	for _, tool := range tools {
		if path, err := exec.LookPath(tool); err == nil {
			return path, true
		}
	}
	return "", false
}

// compile tries each of a plan's builds. If none works, it reports the first.
func compile(ctx context.Context, f *folder, path string, p plan) error {
	for name, text := range p.files {
		if err := f.write(name, []byte(text)); err != nil {
			return err
		}
	}
	var refusal error
	for _, command := range p.builds {
		run, err := f.run(ctx, program.Program{Command: command, Time: buildTime, Folder: f.work, Env: p.env}, nil, nil)
		switch {
		case err != nil || run.End == program.Succeeded:
			return err
		case run.End == program.TimedOut:
			return fmt.Errorf("%s did not compile within %v", path, buildTime)
		case refusal == nil:
			refusal = &BuildError{Path: path, Output: run.Stdout + run.Stderr}
		}
	}
	return refusal
}

func mentions(text, word string) bool {
	found, _ := regexp.MatchString(`\b`+regexp.QuoteMeta(word)+`\b`, text) // a name that is not UTF-8 is in no text
	return found
}
