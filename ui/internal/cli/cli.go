// Package cli is the command line: it parses the arguments, and either runs a command or asks
// for the window.
package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"runtime"
	"strings"

	"github.com/alecthomas/kong"

	"gridwright/levels"
)

// Env is the world outside the program.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Version        string

	// OpenWindow runs the window until it is closed. It is nil in a build that has none.
	OpenWindow func(files []string) error
}

// ErrNoDisplay is what [Env.OpenWindow] returns, or wraps, when there is no screen to open on.
var ErrNoDisplay = errors.New("there is no display")

// The exit statuses. A run ends with the highest that it met.
const (
	exitOK       = 0
	exitUnsolved = 1 // some level is not solved, or not valid
	exitFailed   = 2 // wrong usage, or a file that cannot be read or written
)

type grammar struct {
	Version kong.VersionFlag `help:"Print the version."`

	Open     openCommand     `cmd:"" default:"withargs" help:"Open the window. This is the default, so the word may be left out."`
	Solve    solveCommand    `cmd:"" help:"Solve every level."`
	Analyse  analyseCommand  `cmd:"" aliases:"analyze" help:"Solve every level, and say what is forced, what is spare and how hard it is."`
	Check    checkCommand    `cmd:"" help:"List the levels and what is wrong with each, without solving."`
	Verify   verifyCommand   `cmd:"" help:"Replay the given moves, or else every stored solution."`
	Convert  convertCommand  `cmd:"" help:"Write a file in another format."`
	Render   renderCommand   `cmd:"" help:"Draw a level and its solution as a PNG, or its playback as a GIF."`
	Share    shareCommand    `cmd:"" help:"Write one web page on which anybody can play the levels."`
	Generate generateCommand `cmd:"" help:"Make new levels."`
	Cases    casesCommand    `cmd:"" help:"Write test cases for the original problem, with their answers."`
	Compare  compareCommand  `cmd:"" help:"Find a small case on which your program is wrong."`
}

const description = `A studio for grid puzzles: Storekeeper (Sokoban), Robot and Falling bytes.

A file may be a folder of level files, or "-" for standard input. The exit status is 0 if every level is solved, 1 if some level is not, and 2 for wrong usage or a file that cannot be read.`

// Run does what the arguments ask, not counting the program's name, and returns the exit
// status. When ctx ends, it reports what is known so far and returns.
func Run(ctx context.Context, args []string, env Env) int {
	c := &console{env: env, out: bufio.NewWriter(env.Stdout)}
	answered := false // by --help or --version
	parser := kong.Must(&grammar{},
		kong.Name("gridwright"), kong.Description(description), kong.Vars{"version": "gridwright " + env.Version},
		kong.Writers(env.Stdout, env.Stderr), kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.BindTo(ctx, (*context.Context)(nil)), kong.KindMapper(reflect.String, kong.MapperFunc(verbatim)),
	)
	command, err := parser.Parse(args)
	switch {
	case answered:
	case err != nil:
		c.fail(fmt.Errorf("%w (%s)", err, usageHint(args, err)))
	default:
		if runtime.GOOS == "windows" {
			expandFiles(command)
		}
		c.fail(command.Run(c))
	}
	if err := c.out.Flush(); err != nil {
		c.fail(fmt.Errorf("cannot write the output: %w", err))
	}
	return c.status
}

// console is where a command reports, and keeps its exit status.
type console struct {
	env    Env
	out    *bufio.Writer // keeps the first error, which Run reports
	status int
}

func (c *console) printf(format string, args ...any) { fmt.Fprintf(c.out, format, args...) }

// note writes a line to standard error, after all the output so far.
func (c *console) note(text string) {
	_ = c.out.Flush()
	fmt.Fprintln(c.env.Stderr, "gridwright: "+levels.Printable(text))
}

func (c *console) warn(place string, sentences ...string) {
	for _, sentence := range sentences {
		c.note(place + ": warning: " + sentence)
	}
}

// fail reports an error, if there is one, and lets the command go on with its other files.
func (c *console) fail(err error) {
	if several, ok := err.(interface{ Unwrap() []error }); ok && strings.Contains(err.Error(), "\n") { // from errors.Join
		for _, each := range several.Unwrap() {
			c.fail(each)
		}
	} else if err != nil {
		c.note(err.Error())
		c.status = exitFailed
	}
}

// judge counts a level towards the exit status.
func (c *console) judge(passed bool) {
	if !passed {
		c.status = max(c.status, exitUnsolved)
	}
}
