package submission

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// leetCodeGoImports are the packages that a function may use without importing them.
const leetCodeGoImports = "bufio bytes cmp container/heap container/list container/ring errors fmt maps math math/big math/bits " +
	"math/rand os reflect regexp slices sort strconv strings sync time unicode"

var (
	goPackage    = regexp.MustCompile(`^\s*package\s+[^\s;]+;?`)
	goConstraint = regexp.MustCompile(`(?m)^//(go:build| \+build) .*`)
	goMain       = regexp.MustCompile(`(?m)^func +main *\(`)
	goEmbed      = regexp.MustCompile(`//go:embed +"?([^\s"]+)"?(\s+(?:var\s+)?\w+)[ \t]+(string|\[\]byte)`)
)

// prepareGo moves a file into package main, beside the driver.
func prepareGo(src source) (name, text string) {
	text = goConstraint.ReplaceAllStringFunc(src.text, blank)
	if at := goPackage.FindStringIndex(codeOf(text)); at != nil {
		text = blankRange(text, at[0], at[1])
	}
	// An embedded input is read at the start instead, or each case would need a build.
	text = goEmbed.ReplaceAllString(text, `$2 = $3(gridwrightRead("$1"))`)
	if src.calls() {
		text = goMain.ReplaceAllString(text, "func _(") + "\nfunc main() { gridwrightCall(" + src.function + ") }\n"
	}
	header := "package main\n"
	if src.leetCode {
		header += missingGoImports(header + text)
	}
	return driver("program.go"), header + "//line " + filepath.Join(src.folder, src.name) + ":1\n" + text
}

func missingGoImports(text string) string {
	file, err := parser.ParseFile(token.NewFileSet(), "", text, 0)
	if err != nil {
		return "" // The compiler will say what is wrong.
	}
	var imports strings.Builder
	for candidate := range strings.FieldsSeq(leetCodeGoImports) {
		name := path.Base(candidate)
		used := slices.ContainsFunc(file.Unresolved, func(ident *ast.Ident) bool { return ident.Name == name })
		imported := slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool {
			return spec.Name == nil && mentions(spec.Path.Value, name) || spec.Name != nil && spec.Name.Name == name
		})
		if used && !imported {
			fmt.Fprintf(&imports, "import %q\n", candidate)
		}
	}
	return imports.String()
}

func planGo(src source, tool, file string) plan {
	return plan{
		builds: [][]string{{tool, "build", "-o", src.executable(), file, driver("driver.go")}},
		run:    []string{src.executable()},
		env:    []string{"GOWORK=off", "GOTOOLCHAIN=local"},
	}
}
