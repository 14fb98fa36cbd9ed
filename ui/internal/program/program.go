// Package program runs somebody's program on an input, and stops it, with all that it started,
// however it behaves.
package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// Placeholder stands, in an argument, for the path of a file that holds the input.
const Placeholder = "{}"

// MostOutput is how many bytes a program may write to either stream before it is stopped.
const MostOutput = 64 << 20

// End is how a run ended.
type End uint8

// The ends.
const (
	Succeeded End = iota
	Failed        // with a status other than 0, or by a signal
	TimedOut
	Flooded // it wrote more than [MostOutput]
)

// Run is what a program did.
type Run struct {
	End            End
	Status         string        // such as "exit status 1", if it failed
	Stdout, Stderr string        // only their ends, if they are long
	Took           time.Duration // without its waits for a processor

	// Called says that the program is a function. Its answer is then Returned, which is empty if it
	// never returned, and not what it printed.
	Called   bool
	Returned string
}

// Runner runs a program on an input, as [Program.Run] does.
type Runner func(ctx context.Context, input []byte) (Run, error)

// Program is a command to run without a shell.
type Program struct {
	Command []string
	Time    time.Duration // for each run; 0 for no limit
	Folder  string        // in which it runs, if not the current one
	Env     []string      // added to the environment, each as NAME=value
}

var (
	errTimedOut = errors.New("timed out")
	errFlooded  = errors.New("flooded")
)

// Run gives the program an input: in a file if an argument has the [Placeholder], or else as its
// standard input. It fails only if the program cannot be started, or if ctx ends.
func (p Program) Run(ctx context.Context, input []byte) (Run, error) {
	folder, err := os.MkdirTemp("", "gridwright-")
	if err != nil {
		return Run{}, err
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "case.in")
	if err := os.WriteFile(path, input, 0o600); err != nil {
		return Run{}, err
	}
	var arguments []string
	for _, argument := range p.Command[1:] {
		arguments = append(arguments, strings.ReplaceAll(argument, Placeholder, path))
	}
	cmd := exec.Command(p.Command[0], arguments...)
	if errors.Is(cmd.Err, exec.ErrDot) {
		cmd.Err = nil // The user named it, and on Windows a bare name means the current folder's.
	}
	cmd.Dir = p.Folder
	cmd.Env = append(cmd.Environ(), p.Env...)
	if slices.Equal(arguments, p.Command[1:]) {
		// A file, unlike a pipe, needs no writer to be rescued from a program that never reads.
		file, err := os.Open(path)
		if err != nil {
			return Run{}, err
		}
		defer file.Close()
		cmd.Stdin = file
	}
	return p.supervise(ctx, cmd)
}

func (p Program) supervise(parent context.Context, cmd *exec.Cmd) (Run, error) {
	ctx, stop := context.WithCancelCause(parent)
	defer stop(nil)
	var streams [2]*capture
	for i := range streams {
		stream, err := newCapture(func() { stop(errFlooded) })
		if err != nil {
			return Run{}, err
		}
		defer stream.finish()
		streams[i] = stream
	}
	cmd.Stdout, cmd.Stderr = streams[0].writer, streams[1].writer
	processes, err := startGroup(cmd)
	if err != nil {
		return Run{}, fmt.Errorf("cannot start %s: %w", p.Command[0], cause(err))
	}
	watch := clock{limit: p.Time, processorTime: processes.processorTime}
	stopClock := watch.start(func() { stop(errTimedOut) })
	killAll := sync.OnceFunc(processes.kill)
	spare := context.AfterFunc(ctx, killAll)
	failure := cmd.Wait()
	wasStopped, took := !spare(), stopClock()
	killAll() // children may be left, and would hold the output open

	run := Run{Stdout: streams[0].finish(), Stderr: streams[1].finish(), Took: took}
	switch {
	case parent.Err() != nil:
		return Run{}, parent.Err()
	case errors.Is(context.Cause(ctx), errFlooded):
		run.End = Flooded
	case wasStopped:
		run.End = TimedOut
	case failure != nil:
		run.End, run.Status = Failed, failure.Error()
	}
	return run, nil
}

// cause drops the wrapping that would repeat the program's name.
func cause(err error) error { return cmp.Or(errors.Unwrap(err), err) }
