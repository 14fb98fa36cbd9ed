package model

import "slices"

// gridDiff turns one grid into another and back.
type gridDiff struct {
	runs  []cellRun
	whole *Grid // the other grid, where the sizes differ or runs would take more room
}

// cellRun is a stretch of cells in which the same things are toggled.
type cellRun struct {
	start  int32
	length uint16
	toggle Cell
}

const cellRunBytes = 8

func diffGrids(present, other Grid) gridDiff {
	if present.size != other.size {
		return gridDiff{whole: &other}
	}
	if present.Equal(other) {
		return gridDiff{}
	}
	var runs []cellRun
	for index := 0; ; index++ {
		index += commonPrefix(present.cells[index:], other.cells[index:])
		if index == len(present.cells) {
			break
		}
		toggle := present.cells[index] ^ other.cells[index]
		if n := len(runs); n > 0 {
			last := &runs[n-1]
			if last.toggle == toggle && int(last.start)+int(last.length) == index && last.length < MaxSide {
				last.length++
				continue
			}
		}
		if len(runs)*cellRunBytes > len(present.cells) {
			return gridDiff{whole: &other}
		}
		runs = append(runs, cellRun{start: int32(index), length: 1, toggle: toggle})
	}
	return gridDiff{runs: slices.Clone(runs)}
}

func (d *gridDiff) toggle(present Grid) Grid {
	if d.whole != nil {
		other := *d.whole
		d.whole = &present
		return other
	}
	if len(d.runs) == 0 {
		return present
	}
	cells := slices.Clone(present.cells)
	for _, run := range d.runs {
		for offset := range int(run.length) {
			cells[int(run.start)+offset] ^= run.toggle
		}
	}
	return NewGrid(present.size, cells)
}

func (d *gridDiff) weight() int {
	if d.whole != nil {
		return len(d.whole.cells)
	}
	return cellRunBytes * len(d.runs)
}

// bytesDiff turns one list of bytes into another and back, by swapping stretches of it.
type bytesDiff []byteSplice

type byteSplice struct {
	skip, present int // bytes kept since the last splice, then bytes to take out
	absent        []Byte
}

const spliceBytes, byteBytes = 40, 4

// diffBytes follows the two lists in step. Painting, erasing and moving change a few bytes
// that may lie far apart in the list, and those cost a splice each. Anything else costs at
// most the stretch between the first difference and the last.
func diffBytes(present, other []Byte) bytesDiff {
	if sameElements(present, other) {
		return nil
	}
	for len(present) > 0 && len(other) > 0 && present[len(present)-1] == other[len(other)-1] {
		present, other = present[:len(present)-1], other[:len(other)-1]
	}
	var diff bytesDiff
	for len(present)+len(other) > 0 {
		skip := commonPrefix(present, other)
		present, other = present[skip:], other[skip:]
		out, in := len(present), len(other)
		if len(diff)*spliceBytes < min(out, in)*byteBytes {
			out, in = resynchronise(present, other)
		}
		diff = append(diff, byteSplice{skip: skip, present: out, absent: slices.Clone(other[:in])})
		present, other = present[out:], other[in:]
	}
	return diff
}

// resynchronise guesses how many bytes to drop from each list for them to agree again.
func resynchronise(present, other []Byte) (out, in int) {
	for n := 1; n <= max(len(present), len(other)); n++ {
		switch {
		case n < len(present) && present[n] == other[0]:
			return n, 0
		case n < len(other) && other[n] == present[0]:
			return 0, n
		case n < min(len(present), len(other)) && present[n] == other[n]:
			return n, n
		}
	}
	return len(present), len(other)
}

func (d bytesDiff) toggle(present []Byte) []Byte {
	if len(d) == 0 {
		return present
	}
	other := make([]Byte, 0, len(present))
	for i := range d {
		splice := &d[i]
		other = append(append(other, present[:splice.skip]...), splice.absent...)
		removed := slices.Clone(present[splice.skip:][:splice.present])
		present = present[splice.skip+splice.present:]
		splice.present, splice.absent = len(splice.absent), removed
	}
	return append(other, present...)
}

func (d bytesDiff) weight() int {
	weight := 0
	for _, splice := range d {
		weight += spliceBytes + byteBytes*len(splice.absent)
	}
	return weight
}
