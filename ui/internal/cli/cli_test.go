package cli_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	_ "image/gif"
	_ "image/png"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"gridwright/ui/internal/cli"
)

// TestScripts runs each script in testdata, where "exits N ARGS..." runs the program
// and checks its exit status.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "picture": picture},
	})
}

func TestMain(m *testing.M) {
	answer := func() { fmt.Println(os.Args[1]) } // a program for compare to test
	testscript.Main(m, map[string]func(){"answer": answer, "gridwright": func() {
		env := cli.Env{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Version: "1.2.3"}
		switch os.Getenv("WINDOW") {
		case "works":
			env.OpenWindow = func(files []string) error { _, err := fmt.Println("window on", files); return err }
		case "no-display":
			env.OpenWindow = func([]string) error { return cli.ErrNoDisplay }
		case "fails":
			env.OpenWindow = func([]string) error { return errors.New("no OpenGL") }
		}
		os.Exit(cli.Run(context.Background(), os.Args[1:], env))
	}})
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec("gridwright", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("the exit status is %d, want %s", status, args[0])
	}
}

// picture checks that a file is an image in the format named.
func picture(ts *testscript.TestScript, _ bool, args []string) {
	_, format, err := image.Decode(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
	if format != args[1] {
		ts.Fatalf("%s is a %s", args[0], format)
	}
}

// onWrite calls a function at the first thing written.
type onWrite struct {
	strings.Builder
	call func()
}

func (w *onWrite) Write(text []byte) (int, error) {
	w.call()
	return w.Builder.Write(text)
}

func TestAnInterruptedRunStillReportsEveryLevel(t *testing.T) {
	// The first level's answer is the signal to stop. The second would take for ever.
	const crowded = "####################\n#@                 #\n" +
		"# $ $ $ $ $ $ $ $  #\n#  $ $ $ $ $ $ $ $ #\n# # # # # # # # #  #\n# $ $ $ $ $ $ $ $  #\n#                  #\n" +
		"########## #########\n#                  #\n#  ............    #\n#  ............    #\n####################\n"
	ctx, interrupt := context.WithCancel(t.Context())
	out := &onWrite{call: interrupt}
	env := cli.Env{Stdin: strings.NewReader("#@$.#\n\n" + crowded + "\n#@$ .#\n"), Stdout: out, Stderr: io.Discard}
	status := cli.Run(ctx, []string{"solve", "--json", "--time", "0", "--threads", "1", "-"}, env)
	lines := strings.Split(strings.TrimSpace(out.String()), "\n")
	if status != 1 || len(lines) != 3 || !strings.Contains(lines[0], `"status":"solved"`) ||
		!strings.Contains(lines[1], `"optimal":false`) || !strings.Contains(lines[2], `"status":"limit","reason":"Stopped`) {
		t.Errorf("status %d, output:\n%s", status, out)
	}
}

func TestAnInterruptEndsAWaitForStandardInput(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	silent, writer := io.Pipe()
	defer writer.Close()
	var errs strings.Builder
	if status := cli.Run(ctx, []string{"check", "-"}, cli.Env{Stdin: silent, Stdout: io.Discard, Stderr: &errs}); status != 2 {
		t.Errorf("status %d: %s", status, &errs)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestOutputThatCannotBeWrittenIsAFailure(t *testing.T) {
	var errs strings.Builder
	status := cli.Run(t.Context(), []string{"solve", "-"}, cli.Env{Stdin: strings.NewReader("#@$.#"), Stdout: fullDisk{}, Stderr: &errs})
	if status != 2 || !strings.Contains(errs.String(), "no space left") {
		t.Errorf("status %d: %s", status, &errs)
	}
}
