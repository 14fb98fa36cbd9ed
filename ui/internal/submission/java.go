package submission

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

const leetCodeJavaImports = "import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; " +
	"import java.util.function.*; import java.util.stream.*; import java.io.*; import java.math.*; import javafx.util.*; "

var (
	javaPackage    = regexp.MustCompile(`^\s*package\s+([^\s;]+)\s*;`)
	javaPublic     = regexp.MustCompile(`\bpublic\b`)
	javaTestImport = regexp.MustCompile(`\bimport\s+(static\s+)?org\.(junit|testng|assertj|hamcrest)\b[^;]*;`)
	javaTest       = regexp.MustCompile(`@(Test|Before|After|DisplayName)\w*[^{]*\{`)
)

// prepareJava lets a class have any name, by making none public, and takes out JUnit's tests. The
// copy goes in the folder of its package, where the compiler looks for a helper.
func prepareJava(src source) (name, text string) {
	text, code := src.text, codeOf(src.text)
	for _, at := range javaPublic.FindAllStringIndex(code, -1) {
		if strings.Count(code[:at[0]], "{") == strings.Count(code[:at[0]], "}") {
			text = blankRange(text, at[0], at[1])
		}
	}
	if imports := javaTestImport.FindAllStringIndex(code, -1); imports != nil {
		for _, at := range append(imports, javaTest.FindAllStringIndex(code, -1)...) {
			text = blankRange(text, at[0], endOfBlock(code, at[1]-1))
		}
	}
	name, afterPackage := strings.TrimSuffix(src.name, filepath.Ext(src.name))+".java", 0
	if match := javaPackage.FindStringSubmatch(code); match != nil {
		name, afterPackage = filepath.Join(strings.ReplaceAll(match[1], ".", "/"), name), len(match[0])
	}
	if src.leetCode {
		text = text[:afterPackage] + leetCodeJavaImports + text[afterPackage:]
	}
	return name, text
}

// endOfBlock returns the place after the brace that matches the one at start, or after start if
// that is no brace.
func endOfBlock(code string, start int) int {
	depth := 0
	for i := start; i < len(code); i++ {
		switch code[i] {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			return i + 1
		}
	}
	return len(code)
}

func planJava(src source, javac, file string) plan {
	classes, separator := driver("classes"), string(os.PathListSeparator)
	return plan{
		builds: [][]string{{
			javac, "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", classes,
			"-cp", "." + separator + driverFolder, local(file), driver("GridwrightDriver.java"),
		}},
		run: []string{
			javaBeside(javac), "-Xss256m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", classes + separator + ".",
			"GridwrightDriver", classes, filepath.Base(file), src.function,
		},
		env: []string{"LC_ALL=C.UTF-8"}, // In the C locale, no class or package could have a Korean name.
	}
}

// javaBeside returns the compiler's own java. The first on the PATH may be too old for its classes.
func javaBeside(javac string) string {
	if target, err := filepath.EvalSymlinks(javac); err == nil {
		if java, found := firstInstalled(filepath.Join(filepath.Dir(target), "java")); found {
			return java
		}
	}
	return "java"
}
