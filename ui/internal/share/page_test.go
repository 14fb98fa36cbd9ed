package share

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"gridwright/model"
	"gridwright/model/modeltest"
)

func level(mode model.Mode, title, rows string) model.Level {
	return model.Level{Info: model.Info{Title: title}, Puzzle: modeltest.Parse(mode, rows)}
}

func TestAPageCreditsItsAuthorsAndGivesNothingAway(t *testing.T) {
	own := level(model.Storekeeper, "Own", `@$--.`)
	own.Info.Notes, own.Info.Properties = "SECRET, made by pushing right", []model.Property{{Key: "Hint", Value: "SECRET"}}
	own.Solutions = []model.Solution{{Name: "SECRET", Moves: modeltest.Moves("RRR")}}
	own.Bookmarks, own.Locks = []model.Bookmark{{Name: "SECRET"}}, []model.Point{{X: 2}}
	borrowed := level(model.Robot, "Borrowed", `@@-.`)
	borrowed.Info.Author, borrowed.Info.Properties = "Second author", []model.Property{{Key: "Licence", Value: "CC BY 4.0"}}
	info := model.Info{Title: "A pack", Author: "First author", Notes: "SECRET\nCopyright 2026"}
	page, _, err := Page(model.Collection{Info: info, Levels: []model.Level{own, borrowed}}, "pack.html")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"<title>A pack</title>", "by First author", "Copyright 2026", "by Second author · Licence: CC BY 4.0"} {
		if !bytes.Contains(page, []byte(want)) {
			t.Errorf("the page lacks %q", want)
		}
	}
	own.Info.Notes, own.Info.Properties, own.Solutions, own.Bookmarks, own.Locks, info.Notes = "", nil, nil, nil, nil, "Copyright 2026"
	bare, _, _ := Page(model.Collection{Info: info, Levels: []model.Level{own, borrowed}}, "pack.html")
	if !bytes.Equal(page, bare) {
		t.Error("notes, solutions or locks have changed the page")
	}
	if !isPage(page) || isPage([]byte("<!DOCTYPE html>\n<html>mine</html>")) || HasResults(page) {
		t.Error("the page is not told from other files")
	}
}

func TestAHintThatSoundsLikeALicenceIsNoCredit(t *testing.T) {
	const terms = "These levels may be freely distributed provided that they\nremain properly credited."
	got := credits(model.Info{
		Properties: []model.Property{{Key: "Hint", Value: "The left box is free to go down"}, {Key: "Licence", Value: "MIT"}},
		Notes: "By pushing up first, you win.\nDistribute the boxes evenly, and the keeper moves freely.\n" +
			"Room is made by going round.\nYou may use the corner.\n" +
			"Designed by Ann B. Cole. In level 3, go left.\nCopyright 2026 Ann\nrrddLU\n" + terms,
	})
	want := []string{"Licence: MIT", "Designed by Ann B. Cole.", "Copyright 2026 Ann", strings.ReplaceAll(terms, "\n", " ")}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDraftsAreLeftOut(t *testing.T) {
	draft, whole := level(model.Storekeeper, "Unfinished", `@$-`), level(model.Storekeeper, "", `@$.`)
	page, drafts, err := Page(model.Collection{Levels: []model.Level{draft, whole, draft}}, "pack.html")
	if err != nil || !slices.Equal(drafts, []int{0, 2}) || bytes.Contains(page, []byte("Unfinished")) || !bytes.Contains(page, []byte(`"Level 2"`)) {
		t.Errorf("drafts %v, error %v", drafts, err)
	}
	if _, _, err := Page(model.Collection{Levels: []model.Level{draft}}, "pack.html"); !errors.Is(err, ErrNothingToPlay) {
		t.Errorf("with only a draft: %v", err)
	}
}
