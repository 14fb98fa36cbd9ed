package studio

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"gridwright/model"
	"gridwright/solver"
)

// answerCache remembers answers by the puzzle's content, so that undo shows its answer at once.
// It forgets the oldest when it grows past its budget.
type answerCache struct {
	answers map[cacheKey]answer
	order   []cacheKey
	weight  int
}

const cacheBudget = 16 << 20

type cacheKey struct {
	content [sha256.Size]byte
	goal    solver.Goal
}

func keyFor(p model.Puzzle, goal solver.Goal) cacheKey {
	const chunk = 4096
	hash, buffer := sha256.New(), make([]byte, 0, 4*chunk)
	for _, n := range []int{int(p.Mode), p.Size().Width, p.Size().Height, p.FallenAfter(0), p.Rate} {
		buffer = binary.AppendVarint(buffer, int64(n))
	}
	hash.Write(buffer)
	for cells := range slices.Chunk(p.Grid.Cells(), chunk) {
		buffer = buffer[:len(cells)]
		for i, cell := range cells {
			buffer[i] = byte(cell)
		}
		hash.Write(buffer)
	}
	for bytes := range slices.Chunk(p.Bytes, chunk) {
		buffer = buffer[:0]
		for _, b := range bytes {
			buffer = binary.LittleEndian.AppendUint32(buffer, uint32(b.X)<<16|uint32(b.Y))
		}
		hash.Write(buffer)
	}
	return cacheKey{content: [sha256.Size]byte(hash.Sum(nil)), goal: goal}
}

// weight estimates the bytes that an answer keeps alive.
func (a answer) weight() int {
	const fixed, perMove, perPoint = 512, 2, 16
	weight := fixed + perMove*(len(a.Moves)+len(a.lastRoute)) + len(a.Searched) + len(a.why.Reach)
	if a.Blocker != nil {
		weight += perPoint * len(a.Blocker.Chain)
	}
	return weight
}

func (c *answerCache) put(key cacheKey, a answer) {
	if c.answers == nil {
		c.answers = map[cacheKey]answer{}
	}
	if old, known := c.answers[key]; known {
		a = a.merged(old, key.goal)
		c.weight -= old.weight()
	} else {
		c.order = append(c.order, key)
	}
	c.answers[key] = a
	c.weight += a.weight()
	for c.weight > cacheBudget {
		c.weight -= c.answers[c.order[0]].weight()
		delete(c.answers, c.order[0])
		c.order = c.order[1:]
	}
}
