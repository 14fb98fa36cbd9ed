package submission

import (
	"os"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/ui/internal/cases"
)

func TestTheExampleIsThePuzzles(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(folder+"/01.in", []byte(example), 0o600); err != nil {
		t.Fatal(err)
	}
	all, _, err := cases.ReadFolder(folder, model.FallingBytes)
	if err != nil || all[0].Answer().String() != "22 and 6,1" {
		t.Errorf("got %v, %v", all, err)
	}
}

// FuzzPrepare checks that the author's lines all stay, so that a compiler's errors point to them.
func FuzzPrepare(f *testing.F) {
	f.Add("package a.b;\nimport org.junit.Test;\npublic class A { @Test void a() {\n} /* } */ }")
	f.Add("//go:build x\npackage a\n//go:embed input.txt\nvar s string\nfunc main() { sort.Ints(nil) }")
	f.Add("#!/bin/node\nexport {\na }\nopen('in/put.txt')")
	f.Fuzz(func(t *testing.T, text string) {
		filesNamedIn(text)
		for _, lang := range languages() {
			for _, mode := range model.Modes() {
				_, copied := lang.prepare(source{judge: judgeOf(mode), name: "a" + lang.extensions[0], text: text})
				if strings.Count(copied, "\n") < strings.Count(text, "\n") {
					t.Errorf("%s loses a line of %q", lang.name, text)
				}
			}
		}
	})
}
