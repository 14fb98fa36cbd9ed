package submission

import (
	"os"
	"path/filepath"
	"slices"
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

func TestOnlyAFullPathToDataIsCutShort(t *testing.T) {
	own := filepath.Join(t.TempDir(), "18.txt")
	if err := os.WriteFile(own, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		`open("` + own + `")`:             `open("18.txt")`,
		`read(dir + "/days/18.txt")`:      `read(dir + "/days/18.txt")`,
		`open("/home/kim/aoc/input.txt")`: `open("input.txt")`,
		`open(r'D:\2024\18.in')`:          `open(r'18.in')`,
		`read(dir + "/input.txt")`:        `read(dir + "/input.txt")`,
		`#include "/home/kim/tools.h"`:    `#include "/home/kim/tools.h"`,
	} {
		if got := withoutAuthorsFolders(text); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestEachLanguageNamesTheFileThatItCannotOpen(t *testing.T) {
	for _, output := range []string{
		"FileNotFoundError: [Errno 2] No such file or directory: 'my days/18'\n",
		"Error: ENOENT: no such file or directory, open 'my days/18'\n    at Object.openSync",
		"java.io.FileNotFoundException: my days/18 (No such file or directory)\n",
		"java.nio.file.NoSuchFileException: my days/18\r\n\tat java.base",
		"panic: open my days/18: no such file or directory\n",
	} {
		if got := fileNotFound(output); got != "my days/18" {
			t.Errorf("%q gives %q", output, got)
		}
	}
}

// FuzzFileNames checks that a name is always taken from the text, and that no line is lost with a folder.
func FuzzFileNames(f *testing.F) {
	f.Add(`open("C:\\aoc\\input.txt"), open('../sample.in')`)
	f.Add("panic: open 18: no such file or directory")
	f.Fuzz(func(t *testing.T, text string) {
		inputs, examples := filesNamedIn(text)
		for _, name := range slices.Concat(inputs, examples, []string{fileNotFound(text)}) {
			if !strings.Contains(strings.ReplaceAll(text, `\`, ""), strings.ReplaceAll(name, `\`, "")) {
				t.Errorf("%q is not in %q", name, text)
			}
		}
		if strings.Count(withoutAuthorsFolders(text), "\n") != strings.Count(text, "\n") {
			t.Errorf("%q loses a line", text)
		}
	})
}

// FuzzPrepare checks that the author's lines all stay, so that a compiler's errors point to them.
func FuzzPrepare(f *testing.F) {
	f.Add("package a.b;\nimport org.junit.Test;\npublic class A { @Test void a() {\n} /* } */ }")
	f.Add("//go:build x\npackage a\n//go:embed input.txt\nvar s string\nfunc main() { sort.Ints(nil) }")
	f.Add("#!/bin/node\nexport {\na }\nopen('in/put.txt')")
	f.Fuzz(func(t *testing.T, text string) {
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
