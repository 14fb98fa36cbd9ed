package levels_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/model/modeltest"
)

// manyRooms returns so many titled levels of 20 by 12, each with a solution.
func manyRooms(count int) model.Collection {
	wall, aisle := strings.Repeat("#", 20)+" ", "#--$--.---##--*----# "
	l := level(model.Storekeeper, wall+"#@-----------------# "+strings.Repeat(aisle, 9)+wall)
	l.Info = model.Info{Title: "A room", Author: "Nobody"}
	l.Solutions = []model.Solution{{Moves: modeltest.Moves(strings.Repeat("rrRRdlll", 12))}}
	return collection(slices.Repeat([]model.Level{l}, count)...)
}

// filled returns a file of about this size: levels or bytes by the thousand, or large grids.
func filled(b *testing.B, f levels.Format, size int) []byte {
	random := rand.New(rand.NewPCG(1, 2))
	switch f {
	case levels.ByteList:
		var data []byte
		for len(data) < size {
			data = fmt.Appendf(data, "%d,%d\n", random.IntN(2048), random.IntN(2048))
		}
		return data
	case levels.LeetCode, levels.Matrix:
		mode := map[levels.Format]model.Mode{levels.LeetCode: model.Storekeeper, levels.Matrix: model.Robot}[f]
		one := encode(b, collection(level(mode, "@$."+strings.Repeat(" "+strings.Repeat("-#--", 25), 99))), f, levels.WriteOptions{})
		return bytes.Repeat([]byte(one), size/len(one))
	default:
		hundred := encode(b, manyRooms(100), f, levels.WriteOptions{})
		return []byte(encode(b, manyRooms(min(100*size/len(hundred), 100_000)), f, levels.WriteOptions{}))
	}
}

func benchmarkRead(b *testing.B, data []byte, options levels.ReadOptions) {
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		if _, err := levels.Read("", data, options); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkRead shows time in step with size: the MB/s should hold as the file grows to a limit.
func BenchmarkRead(b *testing.B) {
	for _, f := range levels.Formats() {
		for _, mebibytes := range []int{1, 8, 63} {
			b.Run(fmt.Sprintf("%v/%dMiB", f, mebibytes), func(b *testing.B) {
				benchmarkRead(b, filled(b, f, mebibytes<<20), levels.ReadOptions{Fallen: new(0)})
			})
		}
	}
}

func BenchmarkTenThousandLevels(b *testing.B) {
	c := manyRooms(10_000)
	for _, f := range []levels.Format{levels.Gridwright, levels.SokobanText, levels.SokobanXML} {
		b.Run("read/"+f.String(), func(b *testing.B) {
			benchmarkRead(b, []byte(encode(b, c, f, levels.WriteOptions{})), levels.ReadOptions{})
		})
		b.Run("losses/"+f.String(), func(b *testing.B) {
			for b.Loop() {
				levels.Losses(c, f)
			}
		})
	}
}

// BenchmarkRefuse puts each fault as late in as large a file as it can go.
func BenchmarkRefuse(b *testing.B) {
	many := strings.Repeat
	for _, test := range []struct {
		name string
		text func() string
	}{
		{"far-byte", func() string { return many("12,34\n", 11_000_000) + "5000,1\n" }},
		{"wide-grid", func() string { return "[[" + many("0,", 33_000_000) + "0]]" }},
		{"levels", func() string { return many(many("#", 60)+"\n#@$.#\n"+many(many("#", 60)+"\n", 8)+"\n", 100_001) }},
		{"cells", func() string { return many("2048#|#@$.#|2046(2048#|)\n\n", 16) }},
		{"moves", func() string { return room + "\nSolution\n" + many(many("r", 70)+"\n", 900_000) }},
		{"nesting", func() string { return many("[", 64<<20) }},
	} {
		b.Run(test.name, func(b *testing.B) {
			data := []byte(test.text())
			for b.Loop() {
				if _, err := levels.Read("", data, levels.ReadOptions{}); !errors.Is(err, levels.ErrLimit) {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkOddFiles reads a level under as many small things as will fit.
func BenchmarkOddFiles(b *testing.B) {
	for _, test := range []struct {
		name, entry string
		size        int
	}{{"keys", "a: b\n", 63 << 20}, {"solutions", "\nR\n", 4 << 20}} {
		b.Run(test.name, func(b *testing.B) {
			data := []byte("#####\n#@$.#\n#####\n" + strings.Repeat(test.entry, test.size/len(test.entry)))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := levels.Read("", data, levels.ReadOptions{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkSave stores one solution in a file that was read, which reads it twice and copies it once.
func BenchmarkSave(b *testing.B) {
	for _, count := range []int{1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			file := read(b, "", encode(b, manyRooms(count), levels.SokobanText, levels.WriteOptions{}))
			for b.Loop() {
				saved(b, file, func(c *model.Collection) { solve(&c.Levels[count/2], "R") })
			}
		})
	}
}
