package submission_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/ui/internal/cases"
	"gridwright/ui/internal/program"
	"gridwright/ui/internal/submission"
)

// write saves files, given as names and texts in turn, in a new folder, and returns the first's path.
func write(t *testing.T, files ...string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "my work")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	for file := range slices.Chunk(files, 2) {
		if err := os.WriteFile(filepath.Join(folder, file[0]), []byte(file[1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(folder, files[0])
}

func build(t *testing.T, options submission.Options, files ...string) *submission.Submission {
	t.Helper()
	built, err := submission.Build(t.Context(), write(t, files...), options)
	if refusal, ok := errors.AsType[*submission.BuildError](err); ok {
		t.Fatal(refusal.Output)
	} else if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(built.Close)
	return built
}

// caseFor returns the generated case that is meant to show a mistake.
func caseFor(t *testing.T, mode model.Mode, mistake string) cases.Case {
	t.Helper()
	all, err := cases.Generate(t.Context(), cases.Recipe{Mode: mode, Size: model.Size{Width: 13, Height: 13}, Count: 12, Seed: 1}, func(int) {})
	index := slices.IndexFunc(all, func(c cases.Case) bool { return strings.Contains(c.Purpose, mistake) })
	if err != nil || index < 0 {
		t.Fatalf("no case is for %q: %v", mistake, err)
	}
	return all[index]
}

func TestARightAndAWrongProgramAreJudgedInEachLanguage(t *testing.T) {
	for _, c := range []struct {
		file         string
		mode         model.Mode
		right, wrong string // a change that spoils the program
		purpose      string // of the case that is to catch it
	}{
		{"box.py", model.Storekeeper, "cells.keys() - {box}", "cells.keys()", "pass a cell twice"},
		{"robot.js", model.Robot, "side of [-1, 0]", "side of [0]", "never turns up"},
		{"box.cpp", model.Storekeeper, "!atBox && free", "free", "pass a cell twice"},
		{"PushBox.java", model.Storekeeper, `String.join(",",`, `String.join("",`, "joins coordinates"},
		{"robot.go", model.Robot, ", {-1, 0}}", "}", "never turns up"},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			data, err := os.ReadFile(filepath.Join("testdata", c.file))
			if err != nil {
				t.Fatal(err)
			}
			// As an editor on Windows saves it, with a comment in a Korean code page.
			comment := map[bool]string{true: "#", false: "//"}[c.file == "box.py"] + " \xc5\xa5\r\n"
			text := "\ufeff" + comment + strings.ReplaceAll(string(data), "\n", "\r\n")
			telling := caseFor(t, c.mode, c.purpose)
			for want, text := range map[cases.Verdict]string{cases.Right: text, cases.Wrong: strings.Replace(text, c.right, c.wrong, 1)} {
				built := build(t, submission.Options{Mode: c.mode}, "1263. "+c.file, text)
				report, err := cases.Mark(t.Context(), []cases.Case{telling}, cases.Comparison{Run: built.Ways[0], Progress: func(int, *cases.Trial) {}})
				if err != nil || report.Counts[want] != 1 {
					t.Errorf("want verdict %d, got %v, %v", want, report.Counts, err)
				}
			}
		})
	}
}

func TestAFunctionIsCalledAsItsJudgeWould(t *testing.T) {
	const box, robot = model.Storekeeper, model.Robot
	for _, c := range []struct {
		name string
		mode model.Mode
		text string
		want string // what it returns for a grid of one row of three
	}{
		{"heapq.py", box, "class Solution:\n def minPushBox(self, g):\n  f = cache(lambda n: n and f(n - 1) + 1)\n  return heapq.nlargest(1, [f(3000)])[0]", "3000"},
		{"tested.py", robot, "calls = []\ndef solution(b):\n calls.append(b)\n return len(calls) * 1.0\nr = solution([])\nassert r == 7", "1"},
		{"guarded.py", robot, "def solution(b): print(7)\nif __name__ == '__main__': solution = lambda b: 7", "None"},
		{"korean.py", robot, "# -*- coding: euc-kr -*-\ndef solution(b): return 1 # \xb0\xa1\xb0\xa1.\xc5\xa5\xb0\xe8 \xbf\xeb\xc0\xfb.\n", "1"},
		{"unimported.py", robot, "def solution(b): return len(deque(b))", ""},
		{"exported.js", robot, "export default function solution(b) { return b[0][2] }\ntest('it', () => {})", "1"},
		{"tested.js", robot, "let calls = 0\nfunction solution(b) {\nreturn b.length ? solution([]) : ++calls\n}\nsolution([])\nconsole.log(solution([\n]))", "1"},
		{"deep.js", robot, "const f = (n) => n && f(n - 1) + 1, solution = () => f(30000)", "30000"},
		{"queues.js", box, `const minPushBox = () => {
			const old = new MinPriorityQueue({priority: (x) => -x}), now = new MinPriorityQueue((x) => x[0]), plain = new Queue([4]);
			for (const x of [2, 3, 1]) old.enqueue(x), now.enqueue([x]), plain.enqueue(x);
			return +[old.dequeue().element, now.dequeue(), plain.dequeue(), plain.dequeue(), plain.size()].join("") }`, "31422"},
		{"driver.cpp", robot, "#include <vector>\nusing namespace std;\nint map[9], y1;\nint solution(vector<vector<int>> b) { return map[y1] + b[0].size(); }", "3"},
		{"Inner.java", robot, "package 프로그래머스; public class 블록 { class Solution { private int solution(int[][] b) { return b[0][2]; } } }", "1"},
		{"imports.go", box, "func minPushBox(g [][]byte) int { sort := list.New(); return sort.Len() + bytes.IndexByte(g[0], 'T') }", "2"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			input := map[model.Mode]string{box: `[["S","B","T"]]`, robot: "[[0,0,1]]"}[c.mode] + "\n"
			run, err := build(t, submission.Options{Mode: c.mode}, c.name, c.text).Ways[0](t.Context(), []byte(input))
			if err != nil || run.Returned != c.want || (run.End == program.Failed) != (c.want == "") {
				t.Errorf("got %+v, %v", run, err)
			}
		})
	}
}

func TestAWholeProgramFindsItsInput(t *testing.T) {
	const input = "1,2\n3,4\n"
	for _, c := range []struct {
		given string
		files []string // of which the first prints its input
	}{
		{"", []string{"beside.py", "from pathlib import Path\nprint((Path(__file__).parent / 'input.txt').read_text())"}},
		{"", []string{"argument.py", "import sys\nprint(open(sys.argv[1]).read())"}},
		{"", []string{"pasted.py", "for line in open(0).read().split('\\n'): x, y = line.split(','); print(line)"}},
		{"", []string{"named.py", "assert len(open('sample.txt').readlines()) == 25\nprint(open('../inputs/18.txt').read())"}},
		{"in/18", []string{"given.py", "print(open('in/%d' % 18).read())"}},
		{"", []string{"built.py", "import os\nprint(open(os.path.join('input', f'{18}')).read())"}},
		{"", []string{"above.py", "import pathlib\nprint((pathlib.Path(__file__).resolve().parents[1] / 'data').read_text())"}},
		{"", []string{"windows.py", `print(open("C:\\Users\\kim\\my aoc\\input.txt").read())`}},
		{"", []string{"helped.js", "import { text } from './tools.js'\nconsole.log(text(18))", "tools.js", `
			import fs from 'fs'; export const text = (day) => fs.readFileSync('days/' + day, 'utf8')`}},
		{"", []string{"helped.py", "import tools\ntools.show()", "tools.py", "def show(): print(open('input.txt').read())"}},
		{"", []string{"module.js", "import fs from 'fs'\nconsole.log(fs.readFileSync(new URL('./day18.txt', import.meta.url), 'utf8'))"}},
		{"", []string{"piped.cpp", "#include \"tools.h\"\nint main() { for (int c; (c = getchar()) != EOF;) putchar(c); }", "tools.h", "#include <cstdio>"}},
		{"", []string{"day 18.java", "package aoc; public class Day18 { public static void main(String[] a) throws Exception { Tools.show(); } }", "Tools.java", `
			package aoc; public class Tools { static void show() throws Exception { Tools.class.getResourceAsStream("/input.txt").transferTo(System.out); } }`}},
		{"", []string{"embed.go", "package main\nimport (_ \"embed\"; \"os\")\n\n//go:embed input.txt\nvar input string\n\nfunc main() { os.Stdout.WriteString(input) }"}},
	} {
		t.Run(c.files[0], func(t *testing.T) {
			t.Parallel()
			built := build(t, submission.Options{Mode: model.FallingBytes, Input: c.given}, append(c.files, "input.txt", "the author's")...)
			var run program.Run
			for _, way := range built.Ways {
				run, _ = way(t.Context(), []byte(input))
				if run.End == program.Succeeded && slices.Equal(strings.Fields(run.Stdout), strings.Fields(input)) {
					return
				}
			}
			t.Errorf("no way gives it the input; the last gives %+v", run)
		})
	}
}

func TestTheAuthorsFilesAreLeftAloneAndTheCopyIsRemoved(t *testing.T) {
	path := write(t, "mine.py", "import tempfile\nopen('input.txt', 'w').write('spoiled')\nprint(tempfile.mkdtemp())", "input.txt", "mine")
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	t.Setenv("TMP", temporary)
	t.Chdir(filepath.Dir(path))
	built, err := submission.Build(t.Context(), "mine.py", submission.Options{Mode: model.FallingBytes})
	if err != nil {
		t.Fatal(err)
	}
	run, err := built.Ways[0](t.Context(), []byte("1,2\n"))
	built.Close()
	own, _ := os.ReadFile("input.txt")
	entries, _ := os.ReadDir(".")
	left, _ := os.ReadDir(temporary)
	if err != nil || run.Stdout == "" || string(own) != "mine" || len(entries) != 2 || len(left) > 0 {
		t.Errorf("%+v, %v: input.txt holds %q, among %v; left behind: %v", run, err, own, entries, left)
	}
}

func TestEachRefusalSaysWhichItIs(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"mine.rs", "", "not a file of Python (.py), JavaScript (.js), C++ (.cpp), Java (.java) or Go (.go)"},
		{"mine.cpp", "// my solution\nint solve() {}", "no function called solution"},
		{"mine.py", "# my solution\ndef solve(board): pass", "no function called solution"},
		{"mine.py", "\ndef solution(board) pass", `mine.py", line 2`},
		{"mine.py", "import no_such_tools\ndef solution(board): pass", `needs the module "no_such_tools"`},
		{"mine.js", "const tools = require('no-such-tools'), solution = () => 7", `needs the module "no-such-tools"`},
		{"mine.js", "\nfunction solution( {", "mine.js:2"},
		{"mine.go", "package mine\n\nfunc solution(b [][]int) int { return x }", "mine.go:3"},
	} {
		built, err := submission.Build(t.Context(), write(t, c.name, c.text), submission.Options{Mode: model.Robot})
		if err == nil {
			_, err = built.Ways[0](t.Context(), []byte("[[0]]"))
			built.Close()
		}
		if refusal, ok := errors.AsType[*submission.BuildError](err); ok {
			err = errors.New(refusal.Output)
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
	outside := submission.Options{Mode: model.FallingBytes, Input: "../../../../../in.txt"}
	if _, err := submission.Build(t.Context(), write(t, "mine.py", ""), outside); err == nil || !strings.Contains(err.Error(), "in or near") {
		t.Errorf("an input outside the temporary folder: %v", err)
	}
	t.Setenv("PATH", "")
	_, err := submission.Build(t.Context(), write(t, "mine.java", "solution"), submission.Options{Mode: model.Robot})
	if err == nil || !strings.Contains(err.Error(), "javac is not installed") {
		t.Errorf("with no compiler: %v", err)
	}
}
