package cli

import (
	"bytes"
	"context"
	"fmt"

	"gridwright/levels"
	"gridwright/ui/internal/fonts"
	"gridwright/ui/internal/render"
)

// writeSheet draws all the chosen levels in one picture, without solving them.
func (r *renderCommand) writeSheet(ctx context.Context, c *console, entries []entry, extension string) error {
	if extension != ".png" {
		return fmt.Errorf("%s: a sheet's name must end in .png", r.Out)
	}
	sheet, palette := render.Sheet{Title: levels.Printable(entries[0].from.Collection.Info.Title)}, render.Light()
	if r.Dark {
		palette = render.Dark()
	}
	for _, e := range entries {
		sheet.Levels = append(sheet.Levels, render.SheetLevel{Number: e.number, Title: levels.Printable(e.Info.Title), Puzzle: e.Puzzle})
	}
	var picture bytes.Buffer
	missingLetters, err := sheet.PNG(ctx, &picture, palette)
	if err != nil {
		return fmt.Errorf("%s was not written: %w", r.Out, err)
	}
	if missingLetters {
		c.warn(r.Out, "Some letters in the titles cannot be drawn: "+fonts.Advice+".")
	}
	return levels.WriteFile(r.Out, picture.Bytes())
}
