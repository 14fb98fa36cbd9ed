package cli

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"gridwright/model"
)

// levelSet is the value of --level. The empty set stands for every level.
type levelSet []levelRange

type levelRange struct{ first, last int }

func (s *levelSet) UnmarshalText(text []byte) error {
	for part := range strings.SplitSeq(string(text), ",") {
		from, to, isRange := strings.Cut(strings.TrimSpace(part), "-")
		first, err := strconv.Atoi(from)
		last := first
		if isRange && err == nil {
			last = math.MaxInt
			if to != "" {
				last, err = strconv.Atoi(to)
			}
		}
		if err != nil || first < 1 || last < first {
			return fmt.Errorf("%q is not a level or a range: levels count from 1, as in 3 or 1-10,15", part)
		}
		*s = append(*s, levelRange{first, last})
	}
	return nil
}

// Has implements [levels.LevelSet].
func (s levelSet) Has(number int) bool {
	return len(s) == 0 || slices.ContainsFunc(s, func(r levelRange) bool { return r.first <= number && number <= r.last })
}

// check refuses a level, or the start of a range, that is past the end of a file.
func (s levelSet) check(count int) error {
	for _, r := range s {
		if r.first > count {
			return fmt.Errorf("there is no level %d: the file has %s", r.first, counted(count, "level", "levels"))
		}
	}
	return nil
}

// boardSize is written 71x71, or 71 for a square.
type boardSize model.Size

func (s *boardSize) UnmarshalText(text []byte) error {
	across, down, found := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(string(text)), "x")
	if !found {
		down = across
	}
	width, badWidth := strconv.Atoi(across)
	height, badHeight := strconv.Atoi(down)
	if badWidth != nil || badHeight != nil || min(width, height) < 1 || max(width, height) > model.MaxSide {
		return fmt.Errorf("%q is not a size such as 71x71, with sides from 1 to %d", text, model.MaxSide)
	}
	*s = boardSize{Width: width, Height: height}
	return nil
}

// duration is written as Go writes one, or as a number of seconds.
type duration time.Duration

func (d *duration) UnmarshalText(text []byte) error {
	value, err := time.ParseDuration(string(text))
	if err != nil {
		value, err = time.ParseDuration(string(text) + "s")
	}
	if err != nil || value < 0 {
		return fmt.Errorf("%q is not a time such as 10s, 500ms or 2m", text)
	}
	*d = duration(value)
	return nil
}

// byteCount is written with a unit, such as 2GiB or 500MB.
type byteCount int64

func (b *byteCount) UnmarshalText(text []byte) error {
	value, err := humanize.ParseBytes(string(text))
	if err != nil || value > math.MaxInt64 {
		return fmt.Errorf("%q is not an amount such as 2GiB or 500MB", text)
	}
	*b = byteCount(value)
	return nil
}

// count is a whole number that is not negative.
type count int

func (c *count) UnmarshalText(text []byte) error {
	return parseAtLeast(0, text, (*int)(c))
}

// positive is a whole number above 0.
type positive int

func (p *positive) UnmarshalText(text []byte) error {
	return parseAtLeast(1, text, (*int)(p))
}

func parseAtLeast(least int, text []byte, value *int) (err error) {
	if *value, err = strconv.Atoi(string(text)); err != nil || *value < least {
		return fmt.Errorf("%q is not a whole number of %d or more", text, least)
	}
	return nil
}
