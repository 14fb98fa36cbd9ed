//go:build realwindow

package realwindow

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"gridwright/ui/internal/studio/logbook/logbooktest"
)

// lit reports whether the middle row of the screen is more than black. It reads the server's
// memory, since a screenshot takes as long as what is being timed.
func (s *screen) lit() bool {
	file, err := os.Open(s.frameBuffer)
	must(s.t, err)
	defer file.Close()
	info, err := file.Stat()
	must(s.t, err)
	row := make([]byte, 4*screenWidth)
	_, err = file.ReadAt(row, info.Size()-int64(len(row))*screenHeight/2)
	must(s.t, err)
	return bytes.Count(row, []byte{0}) < len(row)/2
}

func (s *screen) timeFirstFrame(binary string) time.Duration {
	process, began := s.command(binary), time.Now()
	must(s.t, process.Start())
	for !s.lit() && time.Since(began) < patience {
		time.Sleep(2 * time.Millisecond)
	}
	took := time.Since(began)
	_ = process.Process.Kill()
	_ = process.Wait()
	s.waitFor("the screen to clear", func() bool { return !s.lit() })
	return took
}

// BenchmarkFirstFrame starts the program and an empty Fyne window by turns, and reports the medians.
func BenchmarkFirstFrame(b *testing.B) {
	s, empty := newScreen(b), filepath.Join(b.TempDir(), "empty")
	must(b, exec.Command("go", "build", "-o", empty, "../window/testdata/empty").Run())
	var ours, theirs []time.Duration
	for b.Loop() {
		ours, theirs = append(ours, s.timeFirstFrame(program)), append(theirs, s.timeFirstFrame(empty))
	}
	reportMedians(b, ours, theirs)
}

// BenchmarkFirstFrameWithALargeLogbook does the same with 100,000 boards in the logbook, and with none.
func BenchmarkFirstFrameWithALargeLogbook(b *testing.B) {
	full, empty := newScreen(b), newScreen(b)
	logbooktest.Fill(b, filepath.Join(full.home, ".config", "gridwright"))
	var ours, theirs []time.Duration
	for b.Loop() {
		ours, theirs = append(ours, full.timeFirstFrame(program)), append(theirs, empty.timeFirstFrame(program))
	}
	reportMedians(b, ours, theirs)
}

func reportMedians(b *testing.B, ours, theirs []time.Duration) {
	median := func(times []time.Duration) float64 {
		slices.Sort(times)
		return times[len(times)/2].Seconds() * 1000
	}
	b.ReportMetric(median(ours), "ms")
	b.ReportMetric(median(theirs), "ms-empty")
	b.ReportMetric(median(ours)/median(theirs), "ratio")
}
