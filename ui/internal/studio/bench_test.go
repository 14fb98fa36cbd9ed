package studio

import (
	"fmt"
	"image"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/ui/internal/modes"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/edit"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/files"
	"gridwright/ui/internal/studio/logbook/logbooktest"
	"gridwright/ui/internal/studio/pack"
)

// scattered returns a square level with an eighth of its cells blocked, away from two corners.
func scattered(mode model.Mode, side int) model.Puzzle { return scatteredBy(1, mode, side) }

func scatteredBy(seed uint64, mode model.Mode, side int) model.Puzzle {
	random, size := rand.New(rand.NewPCG(seed, 2)), model.Size{Width: side, Height: side}
	var obstacles []model.Point
	for _, index := range random.Perm(size.Area()) {
		if cell := size.Point(index); cell.X+cell.Y > 8 && cell.X+cell.Y < 2*side-10 {
			obstacles = append(obstacles, cell)
		}
	}
	p := model.Puzzle{Mode: mode, Grid: model.NewGrid(size, nil)}
	if modes.Of(mode).Timeline {
		p = edit.Paint(p, edit.Byte, 0, obstacles[:size.Area()*2/3]...)
		p.Fallen = size.Area() / 5
	} else {
		p = edit.Paint(p, edit.Wall, 0, obstacles[:size.Area()/8]...)
	}
	if modes.Of(mode).Boxes {
		p = edit.Paint(p, edit.Box, 0, at(2, 2))
	}
	return edit.Paint(edit.Paint(p, edit.Player, 0, at(0, 0)), edit.Goal, 0, at(side-3, side-3))
}

func (d *desk) forgetAnswers() {
	*d.Store = *answers.NewStore(d.Logbook, func() { d.Bus.Announce(events.Answer | events.List) })
}

func newScreen(d *desk) (draw func()) {
	frame, renderer := image.NewRGBA(image.Rect(0, 0, 1280, 720)), render.New(render.Light())
	d.Tab().Viewport.SetSpace(1280, 720, 1)
	return func() { renderer.Draw(frame, d.Tab().Viewport.View(), d.Tab().Scene()) }
}

// BenchmarkStrokeToOverlay times an edit, its solution with nothing cached, and the frame that shows it.
func BenchmarkStrokeToOverlay(b *testing.B) { benchmarkStrokeToOverlay(b, b.TempDir()) }

func benchmarkStrokeToOverlay(b *testing.B, folder string) {
	for mode, side := range []int{model.Storekeeper: 20, model.Robot: 100, model.FallingBytes: 71} {
		b.Run(fmt.Sprintf("%v/%d", model.Mode(mode), side), func(b *testing.B) {
			d := newDeskIn(b, folder, scattered(model.Mode(mode), side))
			draw := newScreen(d)
			for erase := false; b.Loop(); erase = !erase {
				d.forgetAnswers()
				d.Tab().Editor.Press(at(4, 0), erase)
				d.Tab().Editor.Release()
				// The timeline's plot follows in the background, and has a benchmark of its own.
				d.Until(func() bool { return d.Tab().Answer().Tried })
				draw()
				if d.Tab().Scene().Track == nil {
					b.Fatal("there is no overlay")
				}
			}
		})
	}
}

// BenchmarkThousandStrokes reports how much memory stays in use after 1,000 strokes, each up to the
// width of the largest board. Live is on, and every hundredth stroke waits for its answer.
func BenchmarkThousandStrokes(b *testing.B) {
	inUse := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / (1 << 20)
	}
	for b.Loop() {
		d, random := newDesk(b, scattered(model.Storekeeper, model.MaxSide)), rand.New(rand.NewPCG(3, 4))
		anywhere := func() model.Point { return at(8+random.IntN(model.MaxSide-16), 8+random.IntN(model.MaxSide-16)) }
		draw := newScreen(d)
		draw()
		before := inUse()
		for stroke := 1; stroke <= 1000; stroke++ {
			d.Tab().Editor.Press(anywhere(), stroke%2 == 0)
			d.Tab().Editor.Drag(anywhere())
			d.Tab().Editor.Release()
			d.Drain()
			if stroke%100 == 0 {
				d.settle()
				draw()
			}
		}
		b.ReportMetric(inUse()-before, "MiB-added")
		runtime.KeepAlive(draw)
	}
}

// BenchmarkScrub times a jump to anywhere in a solution of 200,000 moves, and its frame.
func BenchmarkScrub(b *testing.B) {
	const side = 633
	p := model.Puzzle{Mode: model.FallingBytes, Grid: model.NewGrid(model.Size{Width: side, Height: side}, nil)}
	var walls []model.Point
	for y := 1; y < side; y += 2 {
		walls = append(walls, edit.Line(at(y/2%2, y), at(y/2%2+side-2, y))...)
	}
	p = edit.Paint(edit.Paint(edit.Paint(p, edit.Wall, 0, walls...), edit.Player, 0, at(0, 0)), edit.Goal, 0, at(side-1, side-1))
	d, random := newDesk(b, p), rand.New(rand.NewPCG(5, 6))
	draw := newScreen(d)
	for b.Loop() {
		d.playback().Seek(random.IntN(d.playback().Len()))
		draw()
	}
	b.ReportMetric(float64(d.playback().Len()), "moves")
}

// BenchmarkOpenTenThousandLevels times opening a file, until its first level is answered.
func BenchmarkOpenTenThousandLevels(b *testing.B) { benchmarkOpenTenThousandLevels(b, b.TempDir()) }

func benchmarkOpenTenThousandLevels(b *testing.B, folder string) {
	c := model.Collection{Levels: make([]model.Level, 10_000)}
	for i := range c.Levels {
		c.Levels[i] = model.Level{Info: model.Info{Title: fmt.Sprint("Room ", i)}, Puzzle: scatteredBy(uint64(i), model.Storekeeper, 12+i%8).WalledIn()}
	}
	path := filepath.Join(b.TempDir(), "many.sok")
	if _, err := levels.Save(path, c, levels.SokobanText, levels.WriteOptions{}); err != nil {
		b.Fatal(err)
	}
	d := newDeskIn(b, folder, storekeeper("@$."))
	for b.Loop() {
		d.Open(path)
		d.Until(func() bool { return d.Tab().Pack.Count() > 1 && d.Tab().Answer().Known })
		b.StopTimer()
		d.CloseTab(d.Tab())
		d.logbookSize() // which lets the work behind this round end
		d.forgetAnswers()
		runtime.GC()
		b.StartTimer()
	}
}

// BenchmarkWithALargeLogbook repeats two of the above with 100,000 boards in the logbook, and
// reports what 1,000 strokes add to its file. Each of those waits for its answer.
func BenchmarkWithALargeLogbook(b *testing.B) {
	folder := b.TempDir()
	logbooktest.Fill(b, folder)
	b.Run("StrokeToOverlay", func(b *testing.B) { benchmarkStrokeToOverlay(b, folder) })
	b.Run("OpenTenThousandLevels", func(b *testing.B) { benchmarkOpenTenThousandLevels(b, folder) })
	b.Run("ThousandStrokes", func(b *testing.B) {
		d, random := newDeskIn(b, folder, scattered(model.Storekeeper, 20)), rand.New(rand.NewPCG(3, 4))
		for b.Loop() {
			before := d.logbookSize()
			for stroke := range 1000 {
				d.Tab().Editor.Press(at(4+random.IntN(12), 4+random.IntN(12)), stroke%2 == 0)
				d.Tab().Editor.Release()
				d.settle()
			}
			b.ReportMetric(float64(d.logbookSize().Bytes-before.Bytes), "bytes-added")
		}
	})
}

// BenchmarkTableOfTenThousand times what the UI thread does to sort a full table and show a screen of it.
func BenchmarkTableOfTenThousand(b *testing.B) {
	c := model.Collection{Levels: make([]model.Level, 10_000)}
	for i := range c.Levels {
		p := storekeeper("@" + strings.Repeat("-", i%100) + "$" + strings.Repeat("-", i/100) + ".")
		c.Levels[i] = model.Level{Info: model.Info{Title: fmt.Sprint("Room ", i)}, Puzzle: p}
	}
	d := newDesk(b, storekeeper("@$."))
	list := d.OpenCollection(c, files.Origin{}).Pack
	list.Table.SetOpen(true)
	d.settle()
	for _, column := range []pack.Column{pack.TitleColumn, pack.DifficultyColumn} {
		b.Run(list.Table.Heading(column), func(b *testing.B) {
			for b.Loop() {
				list.Table.SortBy(column)
				for row := range 15 {
					list.ShowRow(row)
				}
			}
		})
	}
}
