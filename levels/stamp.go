package levels

import (
	"errors"
	"hash/maphash"
	"io/fs"
	"os"
)

// Stamp remembers what a file held when it was read or saved, for as long as the program runs.
type Stamp struct {
	seed maphash.Seed
	sum  uint64
}

// StampOf returns the stamp of a file that holds this data.
func StampOf(data []byte) Stamp { return stampOf(string(data)) }

func stampOf(data string) Stamp {
	seed := maphash.MakeSeed()
	return Stamp{seed: seed, sum: maphash.String(seed, data)}
}

// Changed reports whether saving to path would overwrite something that was not there when the
// stamp was taken. It goes by content, since clocks are coarse and tools restore times. A file
// that is gone has not changed, and neither has any file for the zero Stamp.
func (s Stamp) Changed(path string) bool {
	if s == (Stamp{}) {
		return false
	}
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && !isOrdinary(info) {
		return false
	}
	data, err := load(path)
	return err != nil || maphash.String(s.seed, data) != s.sum
}
