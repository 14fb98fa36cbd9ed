package levels_test

import (
	"flag"
	"log"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/model/modeltest"
)

func TestMain(m *testing.M) {
	// Set before parsing, so that the command line still overrides them.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			log.Fatal(err)
		}
	}
	m.Run()
}

// failer is what testing.T and rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func read(t failer, name, text string) levels.File {
	t.Helper()
	file, err := levels.Read(name, []byte(text), levels.ReadOptions{})
	if err != nil {
		t.Fatalf("reading:\n%s\n%v", text, err)
	}
	return file
}

func encode(t failer, c model.Collection, f levels.Format, options levels.WriteOptions) string {
	t.Helper()
	data, err := levels.Encode(c, f, options)
	if err != nil {
		t.Fatalf("writing %v: %v", f, err)
	}
	return string(data)
}

// boardsOf draws every level, with " / " between them.
func boardsOf(file levels.File) string {
	var boards []string
	for _, level := range file.Collection.Levels {
		boards = append(boards, modeltest.Draw(level.Puzzle.Grid))
	}
	return strings.Join(boards, " / ")
}

func level(mode model.Mode, board string) model.Level {
	return model.Level{Puzzle: modeltest.Parse(mode, board)}
}

func bytesLevel(board, list string, fallen int) model.Level {
	l := level(model.FallingBytes, board)
	l.Puzzle.Bytes, l.Puzzle.Fallen = modeltest.Bytes(list), fallen
	return l
}

func collection(all ...model.Level) model.Collection { return model.Collection{Levels: all} }

func same(a, b model.Collection) bool {
	if !a.Info.Equal(b.Info) || len(a.Levels) != len(b.Levels) {
		return false
	}
	for i := range a.Levels {
		if !a.Levels[i].Equal(b.Levels[i]) {
			return false
		}
	}
	return true
}

// difference is empty for equal collections. It looks inside levels, which cmp would compare whole.
func difference(want, got model.Collection) string {
	if same(want, got) {
		return ""
	}
	type (
		info     model.Info
		solution model.Solution
		puzzle   model.Puzzle
		parts    model.Level
	)
	return cmp.Diff(want, got, cmpopts.EquateEmpty(),
		cmp.Transformer("level", func(l model.Level) parts { return parts(l) }),
		cmp.Transformer("info", func(i model.Info) info { return info(i) }),
		cmp.Transformer("solution", func(s model.Solution) solution { return solution(s) }),
		cmp.Transformer("puzzle", func(p model.Puzzle) puzzle { return puzzle(p) }),
		cmp.Transformer("grid", modeltest.Draw), cmp.Transformer("moves", model.Moves.String))
}
