//go:build !headless

package ui

import (
	"os"
	"runtime"

	"gridwright/ui/internal/cli"
	_ "gridwright/ui/internal/locale" // keeps Fyne's start-up quiet
	"gridwright/ui/internal/window"
)

func windowOpener(m manifest) func(files []string) error {
	return func(files []string) error {
		if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
			return cli.ErrNoDisplay
		}
		return window.Run(window.Identity{
			ID: m.Details.ID, Name: m.Details.Name, Version: m.Details.Version, Build: m.Details.Build, Migrations: m.Migrations,
		}, files)
	}
}
