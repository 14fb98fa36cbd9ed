package submission

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
)

// language is all that differs between the languages.
type language struct {
	name       string
	extensions []string
	helpers    []string // the extensions of the files that a whole program may bring in by name
	tools      []string // of which the first that is installed is used
	// prepare returns the name and the text of a file's copy. Each line keeps its number.
	prepare func(source) (name, text string)
	// plan returns the commands for a source, given the tool's path and the copy's name.
	plan func(src source, tool, file string) plan
}

// plan is how to build and run a program, in its working folder.
type plan struct {
	builds [][]string // alternatives, of which the first to succeed counts
	run    []string
	env    []string
	files  map[string]string // to write first, by name
}

func languages() []language {
	pythons := []string{"python3", "python"}
	if runtime.GOOS == "windows" {
		pythons = []string{"py", "python"} // There, python3 is mostly a link to the shop.
	}
	scripts := []string{".js", ".mjs", ".cjs"}
	return []language{
		{"Python", []string{".py"}, []string{".py"}, pythons, preparePython, planPython},
		{"JavaScript", scripts, scripts, []string{"node", "nodejs"}, prepareJavaScript, planJavaScript},
		{"C++", []string{".cpp", ".cc", ".cxx", ".c++"}, nil, []string{"g++", "clang++"}, unchanged, planCpp},
		{"Java", []string{".java"}, []string{".java"}, []string{"javac"}, prepareJava, planJava},
		{"Go", []string{".go"}, nil, []string{"go"}, prepareGo, planGo},
	}
}

func languageOf(path string) (language, bool) {
	for _, lang := range languages() {
		if slices.Contains(lang.extensions, strings.ToLower(filepath.Ext(path))) {
			return lang, true
		}
	}
	return language{}, false
}

// IsSource reports whether a path has the extension of a language that [Build] knows.
func IsSource(path string) bool {
	_, known := languageOf(path)
	return known
}

func languageNames() string {
	var names []string
	for _, lang := range languages() {
		names = append(names, lang.name+" ("+lang.extensions[0]+")")
	}
	return english.WordSeries(names, "or")
}

func unchanged(src source) (name, text string) { return src.name, src.text }

func driver(name string) string { return filepath.Join(driverFolder, name) }

// local keeps a name that starts with a dash from being taken for a flag.
func local(file string) string { return "." + string(filepath.Separator) + file }

// executable is where a compiler is to put the program. Only Windows needs the extension.
func (s source) executable() string { return filepath.Join(s.folder, "program.exe") }

var encodingDeclaration = regexp.MustCompile(`(?m)^[ \t]*#.*coding[:=].*`)

// preparePython drops a declaration of the file's encoding, as the copy is in UTF-8.
func preparePython(src source) (name, text string) {
	return src.name, encodingDeclaration.ReplaceAllString(src.text, "")
}

func planPython(src source, python, file string) plan {
	p := plan{
		builds: [][]string{{python, "-I", "-m", "py_compile", local(file)}},
		run:    []string{python, local(file)},
		env:    []string{"PYTHONUTF8=1", "PYTHONUNBUFFERED=1"},
	}
	if src.calls() {
		p.run = []string{python, driver("driver.py"), file, src.function}
	}
	return p
}

var (
	moduleSyntax = regexp.MustCompile(`(?m)^(import\s*[\w{*"']|export\s)`)
	// A function that was kept in a repository may be exported, which the judges do not allow.
	notForJudge = regexp.MustCompile(`(?m)^#!.*|^export\s*\{[^}]*\}|^export\s+(default\s)?|^import\s[^;'"]*['"].*`)
)

func prepareJavaScript(src source) (name, text string) {
	if src.calls() {
		return src.name, withoutOwnCalls(notForJudge.ReplaceAllStringFunc(src.text, blank), src.function)
	}
	return src.name, src.text
}

// withoutOwnCalls disarms the top-level calls that an author left in as tests, which could use up
// the program's globals.
func withoutOwnCalls(text, function string) string {
	const harmless = "Boolean"
	code := codeOf(text)
	calls := regexp.MustCompile(`(?m)^(?:\S.*?\b)??(`+function+`)\(`).FindAllStringSubmatchIndex(code, -1)
	for _, at := range slices.Backward(calls) {
		before, line := code[:at[2]], code[at[0]:at[2]]
		isTopLevel := strings.Count(before, "{") == strings.Count(before, "}")
		if isTopLevel && !strings.Contains(line, "function") && !strings.Contains(line, "=>") {
			text = text[:at[2]] + harmless + text[at[3]:]
		}
	}
	return text
}

func planJavaScript(src source, node, file string) plan {
	const stack = "--stack-size=7000" // in KiB: nearly all of the 8 MiB that a process gets
	p := plan{
		builds: [][]string{{node, "--check", local(file)}},
		run:    []string{node, stack, local(file)},
		env:    []string{"NODE_PATH=" + filepath.Join(src.home, "node_modules") + string(os.PathListSeparator) + os.Getenv("NODE_PATH")},
		files:  map[string]string{"package.json": `{"type": "commonjs"}`},
	}
	if src.calls() {
		p.run = []string{node, stack, driver("driver.cjs"), file, src.function}
	} else if moduleSyntax.MatchString(src.text) {
		p.files["package.json"] = `{"type": "module"}`
	}
	return p
}

func planCpp(src source, compiler, file string) plan {
	build := func(flags ...string) []string {
		command := []string{compiler, "-O2", "-w", "-pthread", "-iquote", ".", "-iquote", src.home, "-idirafter", driverFolder, "-o", src.executable()}
		if runtime.GOOS == "windows" {
			command = append(command, "-Wl,--stack,268435456") // The default there is 1 MiB.
		}
		if src.calls() {
			path := filepath.Join(src.folder, file) // By its name alone, a driver.cpp would be ours.
			return slices.Concat(command, flags, []string{`-DSOURCE_FILE="` + path + `"`, driver("driver.cpp")})
		}
		return slices.Concat(command, flags, []string{"-x", "c++", local(file)})
	}
	const older, newer = "-std=gnu++17", "-std=gnu++2b"
	p := plan{run: []string{src.executable()}}
	switch {
	case src.leetCode:
		p.builds = [][]string{build(newer, "-DALL_HEADERS", "-DLEETCODE"), build(older, "-DALL_HEADERS", "-DLEETCODE")}
	case src.calls():
		// The judge's headers include others that ours may not. All of them at once come second, as
		// they clash with such common names as map and visit.
		p.builds = [][]string{build(older), build(newer, "-DALL_HEADERS")}
	default:
		p.builds = [][]string{build(newer), build(older)}
	}
	return p
}
