package render

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/draw"
	"image/png"
	"io"
	"slices"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
)

func TestASheetShowsEachLevelOverItsCaption(t *testing.T) {
	sheet := Sheet{Title: "Pack", Levels: []SheetLevel{
		{Number: 1, Title: "Склад", Puzzle: modeltest.Parse(model.Storekeeper, `@$.`)},
		{Number: 2, Puzzle: modeltest.Parse(model.Robot, `@@- --.`)},
		{Number: 7, Title: "Tall", Puzzle: modeltest.Parse(model.Storekeeper, `@ * -`)},
	}}
	var file bytes.Buffer
	if missing, err := sheet.PNG(t.Context(), &file, Light()); missing || err != nil {
		t.Fatal(missing, err)
	}
	decoded, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	picture, layout := image.NewRGBA(decoded.Bounds()), layOutSheet(3, true)
	layout.height = layout.drawnSize(model.Size{Width: 1, Height: 3}).Y
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	for index, want := range [][4]bool{{true, true, false, true}, {true, false, false, true}, {true, false, true, true}, {}} {
		board, caption := layout.place(index)
		got := [...]bool{
			hasColour(picture, board, Light().Player), hasColour(picture, board, Light().Box),
			hasColour(picture, board, Light().Placed), hasColour(picture, caption, Light().Ink),
		}
		if got != want {
			t.Errorf("place %d has player, box, placed box, caption = %v, want %v", index, got, want)
		}
	}
}

func TestASheetHoldsItsLevelsApartAndStaysOpenable(t *testing.T) {
	for _, count := range []int{1, 2, 10, 26, 155, 1000, 10_000, mostOnSheet} {
		layout := layOutSheet(count, true)
		layout.height = layout.side
		first, firstCaption := layout.place(0)
		next, _ := layout.place(1)
		below, _ := layout.place(layout.columns)
		_, last := layout.place(count - 1)
		if bounds := layout.bounds(); !last.In(bounds) || first.Overlaps(next) || firstCaption.Overlaps(below) ||
			first.Dx() < 64 || max(bounds.Dx(), bounds.Dy()) > 12_000 {
			t.Errorf("%d levels: %+v in %v", count, layout, bounds)
		}
	}
}

func TestASheetThatCannotBeMadeWritesNothing(t *testing.T) {
	one := []SheetLevel{{Puzzle: modeltest.Parse(model.Storekeeper, `@$.`)}}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	var file bytes.Buffer
	if _, err := (Sheet{Levels: one}).PNG(ended, &file, Light()); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: %v", err)
	}
	for _, count := range []int{0, mostOnSheet + 1} {
		if _, err := (Sheet{Levels: slices.Repeat(one, count)}).PNG(t.Context(), &file, Light()); err == nil {
			t.Errorf("%d levels gave no error", count)
		}
	}
	if file.Len() > 0 {
		t.Error("something was written")
	}
}

func BenchmarkSheet(b *testing.B) {
	sheet := Sheet{Levels: slices.Repeat([]SheetLevel{{Number: 1, Title: "A title", Puzzle: noisyPuzzle(model.Storekeeper, 20)}}, 100)}
	for b.Loop() {
		if _, err := sheet.PNG(b.Context(), io.Discard, Light()); err != nil {
			b.Fatal(err)
		}
	}
}

func TestASheetHoldsOneRowOfLevelsAtATime(t *testing.T) {
	sheet := Sheet{Levels: slices.Repeat([]SheetLevel{{Puzzle: modeltest.Parse(model.Storekeeper, `@$.`)}}, 1000)}
	layout := layOutSheet(len(sheet.Levels), false)
	layout.height = layout.side
	picture := newSheetImage(sheet, layout, Light())
	picture.At(0, picture.Bounds().Dy()/2)
	if got := picture.band.Rect.Dy(); got != layout.rowHeight() {
		t.Errorf("it holds %d lines of pixels, and a row has %d", got, layout.rowHeight())
	}
}
