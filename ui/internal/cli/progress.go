package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/rivo/uniseg"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"gridwright/levels"
)

// progress keeps the user informed during a wait: it flushes the output so far and, only on a
// terminal, draws a bar. Work that ends before it is first due never shows one.
type progress struct {
	console *console
	ticker  *time.Ticker
	// bar is nil unless standard error is a terminal. It only lays out the text, as on Windows it
	// never erases what it draws.
	bar  *progressbar.ProgressBar
	line statusLine
}

func newProgress(c *console, total int) *progress {
	p := &progress{console: c, ticker: time.NewTicker(100 * time.Millisecond)}
	file, ok := c.env.Stderr.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return p
	}
	options := []progressbar.Option{
		progressbar.OptionSetWriter(io.Discard), progressbar.OptionSetWidth(30), progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(true), progressbar.OptionSetSpinnerChangeInterval(0),
	}
	if total == 1 {
		total = -1 // a spinner
	} else {
		options = append(options, progressbar.OptionShowCount())
	}
	p.bar, p.line.terminal = progressbar.NewOptions(total, options...), file
	p.line.columns, _, _ = term.GetSize(int(file.Fd()))
	return p
}

func (p *progress) due() <-chan time.Time { return p.ticker.C }

func (p *progress) show(done int, note string) {
	_ = p.console.out.Flush()
	if p.bar == nil {
		return
	}
	if total := int(p.bar.State().Max); total > 0 {
		done = min(done, total-1) // A full bar would stop showing the notes.
	}
	_ = p.bar.Set(done) // a bar that cannot be drawn is no reason to stop
	p.bar.Describe(note)
	p.line.set(strings.TrimSpace(levels.Printable(p.bar.String())))
}

func (p *progress) showIfDue(done int, note string) {
	select {
	case <-p.due():
		p.show(done, note)
	default:
	}
}

// hide clears the bar's line for other output.
func (p *progress) hide() { p.line.set("") }

// await runs work that tells how far it is, and keeps the bar moving even while the work is stuck.
func (c *console) await(total int, work func(tell func(done int, note string))) {
	type status struct {
		done int
		note string
	}
	statuses := make(chan status)
	go func() {
		defer close(statuses)
		work(func(done int, note string) { statuses <- status{done, note} })
	}()
	bar := newProgress(c, total)
	defer bar.hide()
	for now, working := (status{}), true; working; {
		select {
		case now, working = <-statuses:
		case <-bar.due():
			bar.show(now.done, now.note)
		}
	}
}

// statusLine is a line of a terminal that is written over. It uses no escape codes, which the
// older consoles of Windows would print.
type statusLine struct {
	terminal io.Writer
	columns  int // of the terminal, or 0 if that is not known
	width    int // of the text on show
}

func (l *statusLine) set(text string) {
	// A line that wrapped could not be returned to.
	for letters := []rune(text); l.columns > 0 && uniseg.StringWidth(text) >= l.columns; text = string(letters) {
		letters = letters[:len(letters)-1]
	}
	width := uniseg.StringWidth(text)
	if width > 0 || l.width > 0 {
		fmt.Fprintf(l.terminal, "\r%s%*s\r", text, max(l.width-width, 0), "")
	}
	l.width = width
}
