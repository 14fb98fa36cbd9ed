// Package ui is the program: the window and the commands. It is not a library.
package ui

import (
	"context"
	"fmt"
	"os"

	"github.com/BurntSushi/toml"

	"gridwright/ui/internal/cli"
)

// manifest is FyneApp.toml.
type manifest struct {
	Details struct {
		ID, Name, Version string
		Build             int
	}
	Migrations map[string]bool
}

// Main runs the program with the text of FyneApp.toml, and returns its exit status.
func Main(ctx context.Context, fyneApp string, args []string) int {
	var m manifest
	if _, err := toml.Decode(fyneApp, &m); err != nil {
		fmt.Fprintln(os.Stderr, "gridwright: FyneApp.toml:", err)
		return 2
	}
	return cli.Run(ctx, args, cli.Env{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		Version: m.Details.Version, OpenWindow: windowOpener(m),
	})
}
