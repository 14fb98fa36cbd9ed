package fonts

import (
	"image"
	"image/color"
	"io"
	"log"
	"strings"
	"testing"

	"github.com/go-text/typesetting/fontscan"
)

func TestMissing(t *testing.T) {
	set := New()
	for text, want := range map[string]bool{
		"": false, "Plain": false, "Склад, Αποθήκη, Łódź": false, "two\nlines\t\ufe0f\u200d": false,
	} {
		if got := set.Missing(text); got != want {
			t.Errorf("Missing(%q) = %v", text, got)
		}
	}
	if !withoutSystemFonts().Missing("창고") {
		t.Error("Hangul is not missing from the built-in font")
	}
}

func TestTextIsCentredAndStaysInItsArea(t *testing.T) {
	area := image.Rect(20, 10, 120, 30)
	for _, text := range []string{"Hi", "Склад", "창고 1", "מחסן 12", strings.Repeat("long ", 100_000)} {
		img := image.NewRGBA(image.Rect(0, 0, 200, 40))
		New().Draw(img, area, text, 14, color.Black)
		var inked image.Rectangle
		for y := range 40 {
			for x := range 200 {
				if img.RGBAAt(x, y).A != 0 {
					inked = inked.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		if offCentre := inked.Min.X + inked.Max.X - 140; inked.Empty() || !inked.In(area) || max(offCentre, -offCentre) > 8 {
			t.Errorf("%.10q is drawn in %v", text, inked)
		}
	}
}

func withoutSystemFonts() *Set {
	set := New()
	set.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
	return set
}
