package save

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gridwright/levels"
	"gridwright/model"
)

// Beside writes work that its target cannot take to a new file next to that one, such as
// pack-solved.sok for the tag "solved". If the format cannot hold it all, the file is in our own.
func (t Target) Beside(tag string, c model.Collection) (Plan, error) {
	extension := filepath.Ext(t.Path)
	stem := strings.TrimSuffix(t.Path, extension) + "-" + tag
	t = Target{Path: unusedPath(stem, extension), Format: t.Format, Options: t.Options, Source: t.Source}
	plan, err := t.Plan(c)
	if err != nil || len(plan.Losses) > 0 {
		plan, err = Target{Path: unusedPath(stem, levels.Gridwright.Extension()), Format: levels.Gridwright}.Plan(c)
	}
	if err == nil {
		plan.Target, err = plan.Write()
	}
	return plan, err
}

func unusedPath(stem, extension string) string {
	path := stem + extension
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

// SameFile reports whether two paths lead to one file, by whatever spelling or link.
func SameFile(a, b string) bool {
	first, badFirst := os.Stat(a)
	second, badSecond := os.Stat(b)
	return badFirst == nil && badSecond == nil && os.SameFile(first, second)
}
