//go:build browser

package share

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gridwright/model"
)

// browser is a real Chromium with a profile of its own.
type browser struct {
	t   *testing.T
	ctx context.Context
}

func newBrowser(t *testing.T) browser {
	ctx, stop := context.WithTimeout(context.Background(), 3*time.Minute)
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU, chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	ctx, quit := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() {
		closeTab()
		quit()
		stop()
	})
	return browser{t: t, ctx: ctx}
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func evaluate[T any](b browser, script string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatal(err)
	}
	return value
}

// open shows a pack's page from a file, as a friend would.
func (b browser) open(pack model.Collection) {
	b.t.Helper()
	page, _, err := Page(pack, "pack.html")
	if err != nil {
		b.t.Fatal(err)
	}
	path := filepath.Join(b.t.TempDir(), "pack.html")
	if err := os.WriteFile(path, page, 0o600); err != nil {
		b.t.Fatal(err)
	}
	b.do(chromedp.Navigate((&url.URL{Scheme: "file", Path: path}).String()))
}

func (b browser) text(selector string) string {
	b.t.Helper()
	return evaluate[string](b, fmt.Sprintf("(e => e?.value || e?.textContent || '')(document.querySelector(%q))", selector))
}

// await returns an element's text once it has something in it.
func (b browser) await(selector, want string) string {
	b.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		got := b.text(selector)
		if strings.Contains(got, want) {
			return got
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("%s says %q, want %q", selector, got, want)
		}
	}
}

// press types keys, with arrows for the arrow keys and ⏎ for Enter.
func (b browser) press(keys string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(strings.NewReplacer("↑", kb.ArrowUp, "↓", kb.ArrowDown, "←", kb.ArrowLeft, "→", kb.ArrowRight, "⏎", kb.Enter).Replace(keys)))
}

type rectangle struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

func (b browser) middle(selector string) (x, y float64) {
	b.t.Helper()
	r := evaluate[rectangle](b, fmt.Sprintf("document.querySelector(%q).getBoundingClientRect().toJSON()", selector))
	return r.X + r.Width/2, r.Y + r.Height/2
}

func (b browser) tap(selector string) {
	b.t.Helper()
	b.do(chromedp.TapXY(b.middle(selector)))
}

// tapCell is for a board small enough to have the largest cells.
func (b browser) tapCell(size model.Size, at model.Point) {
	b.t.Helper()
	const cell = 72
	x, y := b.middle("#board")
	b.do(chromedp.TapXY(x+cell*(float64(at.X)-float64(size.Width-1)/2), y+cell*(float64(at.Y)-float64(size.Height-1)/2)))
}

func (b browser) swipe(dx, dy float64) {
	b.t.Helper()
	x, y := b.middle("#board")
	for _, event := range []input.DispatchTouchEventParams{
		{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}},
		{Type: input.DispatchTouchEventTypeTouchMove, TouchPoints: []*input.TouchPoint{{X: x + dx, Y: y + dy}}},
		{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}},
	} {
		if _, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, event); err != nil {
			b.t.Fatal(err)
		}
	}
}
