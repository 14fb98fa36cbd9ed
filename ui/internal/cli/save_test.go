package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/model/modeltest"
	"gridwright/solver"
	"gridwright/ui/internal/save"
)

const (
	unsolvedPack = "Caf\xe9\r\n\r\n#@$.#\r\n"
	solvedPack   = unsolvedPack + "\r\nSolution\r\nR\r\n"
)

// whileSolving saves a pack over itself. It calls meanwhile after its level has been solved.
func whileSolving(t *testing.T, meanwhile func(ctx context.Context)) error {
	t.Helper()
	put(t, "pack.sok", unsolvedPack)
	c := &console{env: Env{Stderr: io.Discard}, out: bufio.NewWriter(io.Discard)}
	s := solveCommand{Files: []string{"pack.sok"}, Save: "pack.sok"}
	inputs, entries := s.readInputs(t.Context(), c, s.Files)
	saver, err := s.newSaver(t.Context(), c, inputs, entries)
	if err != nil {
		t.Fatal(err)
	}
	return saver.during(t.Context(), c, func(ctx context.Context) {
		saver.add(entries[0], modeltest.Moves("R"))
		meanwhile(ctx)
	})
}

func put(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q, %v", path, got, err)
	}
}

func TestSolutionsAreSavedAsTheRunGoes(t *testing.T) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		v := &saver{flags: &writeFlags{}, target: save.Target{Path: "pack.gridwright"}}
		v.collection.Levels = []model.Level{{Puzzle: modeltest.Parse(model.Storekeeper, "#@$.#")}}
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go v.saveEvery(ctx, saveInterval)
		v.add(entry{}, modeltest.Moves("R"))
		time.Sleep(saveInterval + time.Second)
		synctest.Wait()
		if got, err := os.ReadFile("pack.gridwright"); !strings.Contains(string(got), `"moves": "R"`) {
			t.Errorf("the file holds %q, %v", got, err)
		}
	})
}

func TestASignalToEndStillSaves(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot send itself these")
	}
	for _, stop := range stopSignals() {
		t.Chdir(t.TempDir())
		err := whileSolving(t, func(ctx context.Context) {
			if self, err := os.FindProcess(os.Getpid()); err != nil || self.Signal(stop) != nil {
				t.Fatal("cannot send", stop)
			}
			<-ctx.Done()
		})
		wantFile(t, "pack.sok", solvedPack)
		if err != nil {
			t.Errorf("%v: %v", stop, err)
		}
	}
	if !slices.Contains(stopSignals(), os.Signal(syscall.SIGTERM)) {
		t.Error("SIGTERM is not caught")
	}
}

func TestResultsGoBesideAFileThatHasChanged(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "pack-solved.sok", "earlier")
	err := whileSolving(t, func(context.Context) { put(t, "pack.sok", "edited") })
	if err == nil || !strings.Contains(err.Error(), "something else has changed it; the results are in pack-solved-2.sok") {
		t.Errorf("got %v", err)
	}
	wantFile(t, "pack.sok", "edited")
	wantFile(t, "pack-solved.sok", "earlier")
	wantFile(t, "pack-solved-2.sok", solvedPack)
}

func TestAnAssumedEncodingIsNotMadePermanentInSilence(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "pack.sok", unsolvedPack)
	put(t, "other.sok", "倉庫\n\n#@$ .#\n")
	for _, test := range []struct {
		args   string
		status int
		said   string
	}{
		{"convert pack.sok copy.sok", exitOK, "name the right one with --encoding"},
		{"convert pack.sok pack.sok --to gridwright", exitFailed, "would lose its encoding, which was only assumed"},
		{"solve pack.sok other.sok --save pack.sok", exitFailed, "windows-1252, has no '倉'"},
	} {
		var said strings.Builder
		if status := Run(t.Context(), strings.Fields(test.args), Env{Stdout: io.Discard, Stderr: &said}); status != test.status || !strings.Contains(said.String(), test.said) {
			t.Errorf("%s: status %d: %s", test.args, status, &said)
		}
		wantFile(t, "pack.sok", unsolvedPack)
	}
}

// Levels are drawn from a few boards and titles, so that many repeat.
func TestAnyRunsIntoOneFileOnlyAddToIt(t *testing.T) {
	t.Chdir(t.TempDir())
	random := rand.New(rand.NewPCG(1, 2))
	for range 25 {
		var pack strings.Builder
		for range 6 {
			fmt.Fprintf(&pack, "#@$%s.#\n%s\n", strings.Repeat(" ", random.IntN(4)), []string{"", "Title: A\n", "Title: B\n"}[random.IntN(3)])
		}
		put(t, "pack.sok", pack.String())
		put(t, "out.sok", "")
		var before model.Collection
		for range 4 {
			first := 1 + random.IntN(6)
			args := []string{"solve", "pack.sok", "--save", "out.sok", "--level", fmt.Sprintf("%d-%d", first, first+random.IntN(3))}
			var texts [2]string
			for i := range texts {
				if status := Run(t.Context(), args, Env{Stdout: io.Discard, Stderr: io.Discard}); status != exitOK {
					t.Fatalf("%s: status %d, with\n%s", args, status, &pack)
				}
				data, _ := os.ReadFile("out.sok")
				texts[i] = string(data)
			}
			after, err := levels.ReadFile("out.sok", levels.ReadOptions{})
			unsolved := slices.ContainsFunc(after.Collection.Levels, func(l model.Level) bool { return len(l.Solutions) != 1 })
			if lost := save.Missing(before, after.Collection); err != nil || len(lost) > 0 || unsolved || texts[0] != texts[1] {
				t.Fatalf("%s loses %q (%v), with\n%s\nand writes\n%s\nand then\n%s", args, lost, err, &pack, texts[0], texts[1])
			}
			before = after.Collection
		}
	}
}

func TestGenerateKeepsItsLevelsIfTheFileChangesMeanwhile(t *testing.T) {
	t.Chdir(t.TempDir())
	c := &console{env: Env{Stderr: io.Discard}, out: bufio.NewWriter(io.Discard)}
	file, err := (&writeFlags{}).prepare("pack.sok", solver.Recipe{Size: model.Size{Width: 6, Height: 6}, Count: 1}, false)
	if err != nil {
		t.Fatal(err)
	}
	put(t, "pack.sok", "edited")
	made := solver.Candidate{Puzzle: modeltest.Parse(model.Storekeeper, "#@$.#"), Result: solver.Result{Moves: modeltest.Moves("R")}}
	if err := file.write(t.Context(), c, []solver.Candidate{made}); err == nil || !strings.Contains(err.Error(), "the levels are in pack-new.sok") {
		t.Errorf("got %v", err)
	}
	wantFile(t, "pack.sok", "edited")
	wantFile(t, "pack-new.sok", "Level 1\n\n#@$.#\n\nSolution\nR\n")
}
