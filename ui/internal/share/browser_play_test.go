//go:build browser

package share

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"gridwright/model"
	"gridwright/model/modeltest"
)

func onePerMode() model.Collection {
	falling := level(model.FallingBytes, "Bytes", `@-- --- --.`)
	falling.Puzzle.Bytes, falling.Puzzle.Fallen = modeltest.Bytes("1,1 0,2 2,0"), 1
	return model.Collection{Levels: []model.Level{
		level(model.Storekeeper, "Round the back", `---- -$-. --@-`), level(model.Robot, "Turn", `@@- --- #.#`), falling,
	}}
}

// wantTries reads results, and checks that each level ends in a win, after exactly these tries.
func wantTries(t *testing.T, text string, pack model.Collection, want ...[]string) Results {
	t.Helper()
	all, err := ReadResults([]byte(text))
	if err != nil || len(all[0].Levels) != len(want) {
		t.Fatalf("%+v, %v", all, err)
	}
	for i, played := range all[0].Levels {
		var got []string
		for n, try := range played.Tries {
			got = append(got, try.Acts.String())
			game, _ := model.NewGame(played.Puzzle)
			outcome, _ := try.Acts.Replay(game)
			if last := n == len(played.Tries)-1; outcome.Won != last || try.Restarted == last || try.Spent < 0 || time.Since(try.Began) > time.Hour {
				t.Errorf("level %d has the try %+v, which ends in %+v", i+1, try, outcome)
			}
		}
		if !slices.Equal(got, want[i]) || !played.Puzzle.Equal(pack.Levels[i].Puzzle) {
			t.Errorf("level %d has the tries %q, want %q", i+1, got, want[i])
		}
	}
	return all[0]
}

// WinByKeys plays a level of each mode, and returns the pack and the results that its page gives.
func WinByKeys(t *testing.T) (model.Collection, string) {
	b, pack := newBrowser(t), onePerMode()
	b.do(chromedp.EmulateViewport(1280, 720))
	b.open(pack)
	b.press("←↑r" + "←←↑→→")
	b.await("#win-text", "You won in 2 pushes, 5 moves.")
	b.press("⏎→z4")
	b.await("#counts", "1 second")

	b.do(chromedp.Reload())
	b.await("#title", "Turn")
	b.await("#counts", "1 second")
	b.await("#levels button", "✓ 2 pushes")
	b.press("s⏎" + "ddss⏎")
	b.await("#wins", "3 of 3 won")
	b.await("#results-text", "BEGIN")
	b.press("Ward")
	b.await("#copy:enabled", "Copy")
	text := b.text("#results-text")
	results := wantTries(t, text, pack, []string{"lU", "lluRR"}, []string{"r<Dbd"}, []string{"rrdd"})
	if results.Name != "Ward" {
		t.Errorf("the name is %q", results.Name)
	}
	return pack, text
}

// WinByTouch is [WinByKeys] on a phone. The results are from the file that the page saves.
func WinByTouch(t *testing.T) (model.Collection, string) {
	b, pack := newBrowser(t), onePerMode()
	b.do(chromedp.EmulateViewport(390, 800, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.open(pack)
	room, square := pack.Levels[0].Puzzle.Size(), model.Size{Width: 3, Height: 3}
	b.tapCell(room, model.Point{X: 2})
	b.await("#counts", "0 pushes, 2 moves")
	b.tap("#undo")
	b.await("#counts", "0 moves")
	b.tapCell(room, model.Point{Y: 1})
	b.await("#counts", "3 moves")
	b.tapCell(room, model.Point{X: 1, Y: 1})
	b.swipe(80, 10)
	b.await("#win-text", "2 pushes")
	b.tap("#next")
	b.await("#title", "Turn")
	b.tapCell(square, model.Point{X: 1, Y: 1})
	b.swipe(0, 80)
	b.await("#win-text", "2 seconds")

	b.do(chromedp.Reload())
	b.tap("#list")
	b.await("body.listing #wins", "2 of 3 won")
	b.tap("#levels button:last-child")
	b.await("#title", "Bytes")
	b.tapCell(square, model.Point{X: 2})
	b.await("#counts", "2 steps")
	b.tapCell(square, model.Point{X: 2, Y: 2})
	b.await("#win-text", "4 steps")

	folder := t.TempDir()
	allow := cdpbrowser.SetDownloadBehaviorParams{Behavior: cdpbrowser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder}
	if _, err := chromedp.CallBrowser(b.ctx, cdpbrowser.SetDownloadBehavior, allow); err != nil {
		t.Fatal(err)
	}
	b.tap("#next")
	b.await("#results-text", "BEGIN")
	b.tap("#save")
	saved, err := os.ReadFile(filepath.Join(folder, "results.txt"))
	for ; err != nil && b.ctx.Err() == nil; saved, err = os.ReadFile(filepath.Join(folder, "results.txt")) {
		time.Sleep(20 * time.Millisecond)
	}
	wantTries(t, string(saved), pack, []string{"uu<<lluRR"}, []string{"Dbd"}, []string{"rrdd"})
	return pack, string(saved)
}

func TestMarkupStaysTextInBrowser(t *testing.T) {
	const markup = `</title></script><img src=x onerror="document.body.remove()"><!-- &amp; {{.}} ${1} "`
	marked := level(model.Storekeeper, markup, `@$.`)
	marked.Info.Author = markup
	b := newBrowser(t)
	b.open(model.Collection{Info: model.Info{Title: markup, Author: markup}, Levels: []model.Level{marked}})
	for _, selector := range []string{"title", "h1", "nav p", "#title", "#credit", "#levels button"} {
		b.await(selector, markup)
	}
	b.press("→⏎")
	results := wantTries(t, b.await("#results-text", "BEGIN"), model.Collection{Levels: []model.Level{marked}}, []string{"R"})
	if images := evaluate[int](b, "document.images.length"); images != 0 || results.Levels[0].Title != markup {
		t.Errorf("%d images, and the title %q", images, results.Levels[0].Title)
	}
}
