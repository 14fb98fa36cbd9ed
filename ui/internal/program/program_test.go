package program_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"gridwright/ui/internal/program"
)

// The tests run their own binary as the program, with this and a behaviour as its arguments.
const actFlag = "-act"

func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == actFlag {
		if err := act(os.Args[2], os.Args[len(os.Args)-1]); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(3)
		}
		return
	}
	m.Run()
}

func act(behaviour, argument string) error {
	switch behaviour {
	case "echo":
		_, err := io.Copy(os.Stdout, os.Stdin)
		return err
	case "show":
		data, err := os.ReadFile(strings.TrimPrefix(argument, "--input="))
		fmt.Print(string(data))
		return errors.Join(err, act("echo", ""))
	case "flood", "flood-errors":
		stream := map[string]*os.File{"flood": os.Stdout, "flood-errors": os.Stderr}[behaviour]
		for line := strings.Repeat("again\n", 1<<12); ; {
			fmt.Fprint(stream, line)
		}
	case "hold": // a lock, which shows whether this process is alive
		lock := flock.New(argument)
		defer lock.Close()
		if err := errors.Join(lock.Lock(), os.WriteFile(argument+".held", nil, 0o600)); err != nil {
			return err
		}
		return act("hang", "")
	case "hang":
		time.Sleep(10 * time.Minute)
	case "spin":
		for start := time.Now(); time.Since(start) < 10*time.Minute; {
			runtime.Gosched()
		}
	case "spin-in-child":
		return exec.Command(os.Args[0], actFlag, "spin").Run()
	case "leave-child", "hang-with-child":
		child := exec.Command(os.Args[0], actFlag, "hold", argument)
		child.Stdout = os.Stdout
		if err := child.Start(); err != nil {
			return err
		}
		awaitFile(argument + ".held")
		fmt.Print("7")
		if behaviour == "hang-with-child" {
			return act("hang", "")
		}
	default:
		return errors.New("no such behaviour")
	}
	return nil
}

func awaitFile(path string) {
	for _, err := os.Stat(path); err != nil; _, err = os.Stat(path) {
		time.Sleep(5 * time.Millisecond)
	}
}

func acting(arguments ...string) program.Program {
	return program.Program{Command: append([]string{os.Args[0], actFlag}, arguments...)}
}

func run(t *testing.T, p program.Program, input string) program.Run {
	t.Helper()
	got, err := p.Run(t.Context(), []byte(input))
	if err != nil {
		t.Fatal(err)
	}
	got.Took = 0
	return got
}

func TestTheInputIsStandardInputOrElseAFile(t *testing.T) {
	for _, p := range []program.Program{acting("echo"), acting("show", "{}"), acting("show", "--input={}")} {
		if got := run(t, p, "1,2\n"); got != (program.Run{Stdout: "1,2\n"}) {
			t.Errorf("%v: %+v", p.Command[2:], got)
		}
	}
}

func TestOnlyTheEndOfALongOutputIsKept(t *testing.T) {
	got := run(t, acting("echo"), strings.Repeat("chatter\n", 500_000)+"22")
	if got.End != program.Succeeded || !strings.HasSuffix(got.Stdout, "chatter\n22") || len(got.Stdout) != 1<<20 {
		t.Errorf("end %d, with %d bytes", got.End, len(got.Stdout))
	}
}

func TestAFailureComesWithItsStatusAndErrors(t *testing.T) {
	want := program.Run{End: program.Failed, Status: "exit status 3", Stderr: "no such behaviour\n"}
	if got := run(t, acting("crash"), ""); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestAHangIsStopped(t *testing.T) {
	for _, p := range []program.Program{acting("hang"), acting("spin")} {
		p.Time = 20 * time.Millisecond
		if got := run(t, p, strings.Repeat("never read\n", 100_000)); got.End != program.TimedOut {
			t.Errorf("%v: %+v", p.Command[2:], got)
		}
	}
}

func TestAFloodIsStopped(t *testing.T) {
	for _, behaviour := range []string{"flood", "flood-errors"} {
		if got := run(t, acting(behaviour), ""); got.End != program.Flooded {
			t.Errorf("%s ends as %d", behaviour, got.End)
		}
	}
}

func wantChildGone(t *testing.T, path string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	lock := flock.New(path)
	defer lock.Close()
	if free, err := lock.TryLockContext(ctx, 5*time.Millisecond); !free {
		t.Errorf("the child still holds its lock: %v", err)
	}
}

func TestAChildThatIsLeftBehindIsStoppedAndTheAnswerKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lock")
	if got := run(t, acting("leave-child", path), ""); got != (program.Run{Stdout: "7"}) {
		t.Errorf("got %+v", got)
	}
	wantChildGone(t, path)
}

func TestAnInterruptStopsTheProgramAndItsChild(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lock")
	ctx, interrupt := context.WithCancel(t.Context())
	go func() {
		awaitFile(path + ".held")
		interrupt()
	}()
	if _, err := acting("hang-with-child", path).Run(ctx, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	wantChildGone(t, path)
}

func TestAMissingProgramIsAnError(t *testing.T) {
	_, err := program.Program{Command: []string{"no-such-program"}}.Run(t.Context(), nil)
	if !errors.Is(err, exec.ErrNotFound) || strings.Count(err.Error(), "no-such-program") != 1 {
		t.Errorf("got %v", err)
	}
}

func TestAProgramInTheCurrentFolderStartsByItsBareName(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(filepath.Dir(self))
	t.Setenv("PATH", ".") // as Windows always has it
	p := program.Program{Command: []string{filepath.Base(self), actFlag, "echo"}}
	if got := run(t, p, "7"); got != (program.Run{Stdout: "7"}) {
		t.Errorf("got %+v", got)
	}
}
