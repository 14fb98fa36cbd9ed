package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// verbatim decodes a string. Kong's own mapper sends it through JSON, which spoils a file name
// that is not UTF-8.
func verbatim(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("string")
	if err == nil {
		target.SetString(fmt.Sprint(token.Value))
	}
	return err
}

// usageHint says what to do about arguments that were refused.
func usageHint(args []string, err error) string {
	if len(args) > 0 && args[0] == "compare" && !slices.Contains(args, "--") && strings.HasPrefix(err.Error(), "unknown flag") {
		return "if it is your program's flag, put -- before the program; see gridwright compare --help"
	}
	return "see gridwright --help"
}

// expandFiles expands the wildcards in a command's list of files, as the shells of Windows leave
// that to the program.
func expandFiles(command *kong.Context) {
	if command.Selected() == nil {
		return
	}
	for _, argument := range command.Selected().Positional {
		if names, ok := reflect.TypeAssert[*[]string](argument.Target.Addr()); ok && argument.Name == "file" {
			*names = expandWildcards(*names)
		}
	}
}

// expandWildcards follows Windows: only * and ? are special, and letter case does not count. A
// pattern that matches nothing stays, to be reported as a missing file.
func expandWildcards(patterns []string) (names []string) {
	for _, pattern := range patterns {
		if matches := matching(pattern); len(matches) > 0 {
			names = append(names, matches...)
		} else {
			names = append(names, pattern)
		}
	}
	return names
}

func matching(pattern string) (names []string) {
	if !strings.ContainsAny(pattern[len(filepath.VolumeName(pattern)):], "*?") {
		if _, err := os.Lstat(pattern); err != nil {
			return nil
		}
		return []string{pattern}
	}
	last := strings.ReplaceAll(strings.ToLower(filepath.Base(pattern)), "[", "[[]")
	for _, folder := range matching(filepath.Dir(pattern)) {
		entries, _ := os.ReadDir(folder) // what cannot be listed has no matches
		for _, entry := range entries {
			if ok, _ := filepath.Match(last, strings.ToLower(entry.Name())); ok {
				names = append(names, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return names
}
