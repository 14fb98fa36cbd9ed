package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress keeps the user informed during a wait: it flushes the output so far and, only on a
// terminal, draws a bar. Work that ends before it is first due never shows one.
type progress struct {
	console *console
	ticker  *time.Ticker
	bar     *progressbar.ProgressBar // nil unless standard error is a terminal
	shown   bool
}

func newProgress(c *console, total int) *progress {
	p := &progress{console: c, ticker: time.NewTicker(100 * time.Millisecond)}
	if file, ok := c.env.Stderr.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return p
	}
	options := []progressbar.Option{
		progressbar.OptionSetWriter(c.env.Stderr), progressbar.OptionSetWidth(30), progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(true), progressbar.OptionSetSpinnerChangeInterval(0),
	}
	if total == 1 {
		total = -1 // a spinner
	} else {
		options = append(options, progressbar.OptionShowCount())
	}
	p.bar = progressbar.NewOptions(total, options...)
	return p
}

func (p *progress) due() <-chan time.Time { return p.ticker.C }

func (p *progress) show(done int, note string) {
	_ = p.console.out.Flush()
	if p.bar != nil {
		_ = p.bar.Set(done) // a bar that cannot be drawn is no reason to stop
		p.bar.Describe(note)
		p.shown = true
	}
}

func (p *progress) showIfDue(done int, note string) {
	select {
	case <-p.due():
		p.show(done, note)
	default:
	}
}

// hide clears the bar's line for other output.
func (p *progress) hide() {
	if p.shown {
		_ = p.bar.Clear()
		p.shown = false
	}
}
