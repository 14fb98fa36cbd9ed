// Gridwright is a studio for grid puzzles. Run it with --help for its commands.
package main

import (
	"context"
	_ "embed"
	"os"
	"os/signal"

	"gridwright/ui"
)

// fyneApp is embedded because a binary from "go install" would otherwise lose it.
//
//go:embed FyneApp.toml
var fyneApp string

func main() {
	ctx, restore := signal.NotifyContext(context.Background(), os.Interrupt)
	// The first Ctrl-C asks for what is known; a second one ends the program outright.
	context.AfterFunc(ctx, restore)
	os.Exit(ui.Main(ctx, fyneApp, os.Args[1:]))
}
