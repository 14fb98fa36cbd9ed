//go:build !headless

package ui

import (
	"fmt"
	"os"
	"runtime"

	"gridwright/ui/internal/cli"
	_ "gridwright/ui/internal/locale" // keeps Fyne's start-up quiet
	"gridwright/ui/internal/window"
	"gridwright/ui/internal/window/display"
)

func windowOpener(m manifest) func(files []string) error {
	return func(files []string) error {
		if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
			return cli.ErrNoDisplay
		}
		if err := display.Connect(); err != nil {
			return fmt.Errorf("%w (%w)", cli.ErrNoDisplay, err)
		}
		return window.Run(window.Identity{
			ID: m.Details.ID, Name: m.Details.Name, Version: m.Details.Version, Build: m.Details.Build, Migrations: m.Migrations,
		}, files)
	}
}
