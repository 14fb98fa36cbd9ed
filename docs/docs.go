// Package docs holds the user's manual, for the window to show.
package docs

import "embed"

// Pages has the manual's pages as Markdown files, without their pictures.
//
//go:embed *.md
var Pages embed.FS

// Order returns the names of the pages that come first, in reading order. The rest follow by name.
func Order() []string {
	return []string{"first-level.md", "editor.md", "design.md", "packs.md", "play.md", "logbook.md", "sharing.md", "programs.md", "rules.md", "formats.md", "commands.md"}
}
