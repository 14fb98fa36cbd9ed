package model_test

import (
	"encoding/hex"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridwright/model"
	"gridwright/model/modeltest"
)

// drawPuzzle draws a valid puzzle of any mode, which is often symmetric or has cells walled off.
func drawPuzzle(t *rapid.T, longest int) model.Puzzle {
	size := model.Size{Width: rapid.IntRange(3, longest).Draw(t, "width"), Height: rapid.IntRange(1, longest).Draw(t, "height")}
	cells := rapid.SliceOfN(rapid.SampledFrom([]model.Cell{model.Floor, model.Floor, model.Wall}), size.Area(), size.Area()).Draw(t, "walls")
	p := model.Puzzle{Mode: rapid.SampledFrom(model.Modes()).Draw(t, "mode")}
	anywhere := rapid.IntRange(0, size.Area()-1)
	player := size.Index(at(rapid.IntRange(0, size.Width-2).Draw(t, "x"), rapid.IntRange(0, size.Height-1).Draw(t, "y")))
	cells[player] = model.Player
	switch p.Mode {
	case model.Storekeeper:
		cells[anywhere.Filter(func(i int) bool { return i != player }).Draw(t, "box")] = model.Box
	case model.Robot:
		cells[player+1] = model.Player
	case model.FallingBytes:
		for _, index := range rapid.SliceOfN(anywhere, 0, longest).Draw(t, "bytes") {
			p.Bytes = append(p.Bytes, model.ByteAt(size.Point(index)))
		}
		p.Fallen, p.Rate = rapid.IntRange(0, len(p.Bytes)).Draw(t, "fallen"), rapid.IntRange(0, 1).Draw(t, "rate")
	}
	goal := anywhere.Draw(t, "goal")
	cells[goal] = cells[goal]&^model.Wall | model.Goal
	p.Grid = model.NewGrid(size, cells)
	return p
}

// disguised walls a puzzle in, pads it with floor and stray walls, and turns it.
func disguised(t *rapid.T, p model.Puzzle) model.Puzzle {
	p = p.WalledIn()
	margin := rapid.IntRange(1, 3).Draw(t, "margin")
	p = p.Reframed(model.Rect{Origin: at(-margin, -1), Size: model.Size{Width: p.Size().Width + margin, Height: p.Size().Height + 2}})
	p.Grid = p.Grid.With(func(model.Cell) model.Cell { return model.Wall }, at(rapid.IntRange(0, 3).Draw(t, "stray"), 0))
	return p.Transformed(model.Symmetry(rapid.IntRange(0, 7).Draw(t, "symmetry")))
}

func TestAnyGameCarriesOverToEveryRepeatOfItsPuzzle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, 6)
		other := disguised(t, p)
		fingerprint, symmetry := p.Canonical()
		otherFingerprint, otherSymmetry := other.Canonical()
		if fingerprint != otherFingerprint {
			t.Fatalf("%q and %q differ", modeltest.Draw(p.Grid), modeltest.Draw(other.Grid))
		}
		game, _ := model.NewGame(p)
		copied, _ := model.NewGame(other)
		for range 60 {
			m := model.Move{Dir: model.Direction(rapid.IntRange(0, 3).Draw(t, "way")), Kind: model.MoveKind(rapid.IntRange(0, 3).Draw(t, "kind"))}
			turned := model.Moves{m}.Transformed(symmetry).Transformed(otherSymmetry.Inverse())[0]
			here, there := game.Play(m), copied.Play(turned)
			if (here == nil) != (there == nil) || game.Won() != copied.Won() || game.Cost() != copied.Cost() {
				t.Fatalf("after %v, %v gives %v but %v gives %v", game.Moves(), m, here, turned, there)
			}
		}
	})
}

// described is the slow and plain way to tell repeats: for each symmetry, list where everything
// that matters lies from the player, and take the least of those lists.
func described(p model.Puzzle) string {
	var texts []string
	for s := range model.Symmetries {
		turned := p.WithoutDecoration().Transformed(s)
		player := turned.Grid.Find(model.Player)
		reached := turned.Grid.Region(func(c model.Cell) bool { return !c.Has(model.Wall) }, player...)
		matters := func(index int) bool { return reached[index] || turned.Grid.Cells()[index].Has(model.Box|model.Goal) }
		text := fmt.Sprintln(p.Mode, p.Fallen, p.Rate)
		for index, cell := range turned.Grid.Cells() {
			if matters(index) {
				text += fmt.Sprintln(turned.Size().Point(index).Sub(player[0]), cell)
			}
		}
		for _, b := range turned.Bytes {
			text += "byte"
			if matters(turned.Size().Index(b.Point())) {
				text += b.Point().Sub(player[0]).String()
			}
		}
		texts = append(texts, text)
	}
	return slices.Min(texts)
}

func TestOnlyRepeatsShareAFingerprint(t *testing.T) {
	byFingerprint, byText, repeats := map[model.Fingerprint]string{}, map[string]model.Fingerprint{}, 0
	rapid.Check(t, func(t *rapid.T) {
		for range 100 {
			p := drawPuzzle(t, 3)
			fingerprint, text := p.Fingerprint(), described(p)
			if other, met := byFingerprint[fingerprint]; met && other != text {
				t.Fatalf("these share a fingerprint:\n%s\n%s", text, other)
			}
			other, met := byText[text]
			if met && other != fingerprint {
				t.Fatalf("this has two fingerprints:\n%s", text)
			}
			if met {
				repeats++
			}
			byFingerprint[fingerprint], byText[text] = text, fingerprint
		}
	})
	if repeats < 100 || len(byText) < 100 {
		t.Errorf("%d repeats among %d puzzles show too little", repeats, len(byText))
	}
}

func TestDecorationMakesNoNewPuzzle(t *testing.T) {
	if storekeeper("@$.#*-$ ####-.-").Fingerprint() != storekeeper("@$.").Fingerprint() {
		t.Error("pieces behind a wall changed the fingerprint")
	}
}

func TestAByteBehindAWallStillTakesItsTurnInARace(t *testing.T) {
	if falling("@-.#-", "4,0 1,0", 0, 1).Fingerprint() == falling("@-.#-", "1,0", 0, 1).Fingerprint() {
		t.Error("a race that can be won repeats one that cannot")
	}
}

func TestADraftWithAByteOffTheBoardRepeatsNoWholePuzzle(t *testing.T) {
	if falling("@-.#", "9,0", 1, 0).Fingerprint() == falling("@-.#", "3,0", 1, 0).Fingerprint() {
		t.Error("a byte off the board passes for one on a wall")
	}
}

func TestFingerprintsNeverChange(t *testing.T) {
	for want, p := range map[string]model.Puzzle{
		"34196f7fafc8cead": storekeeper("@$- #-."),
		"da0f418a202fcd66": robot("@@- -#."),
		"906af5ba5a70bf18": falling("@-- #-.", "1,0 0,1 2,0", 1, 2),
	} {
		if got := p.Fingerprint(); hex.EncodeToString(got[:8]) != want {
			t.Errorf("%v: got %x, want %s", p.Mode, got[:8], want)
		}
	}
}
