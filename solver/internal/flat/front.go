package flat

// Front is the present layer of a breadth-first search, with room behind it for the next.
// It slides along one buffer, so its memory follows the widest layer, not the board.
type Front struct {
	buffer     []uint32
	head, tail int
}

// Begin starts afresh with a layer of one entry.
func (f *Front) Begin(entry uint32) {
	if f.buffer == nil {
		const enoughForMostBoards = 512
		f.buffer = make([]uint32, enoughForMostBoards)
	}
	f.buffer[0], f.head, f.tail = entry, 0, 1
}

// Len returns the number of entries in the layer.
func (f *Front) Len() int { return f.tail - f.head }

// Layer returns the entries.
func (f *Front) Layer() []uint32 { return f.buffer[f.head:f.tail] }

// Open returns the layer, and room for so many successors of each entry.
func (f *Front) Open(successors int) (layer, next []uint32) {
	if f.tail+successors*(f.tail-f.head) > len(f.buffer) {
		f.rewind(successors)
	}
	return f.buffer[f.head:f.tail], f.buffer[f.tail:]
}

func (f *Front) rewind(successors int) {
	layer := f.Layer()
	if needed := (successors + 1) * len(layer); needed > len(f.buffer) {
		f.buffer = make([]uint32, 2*needed)
	}
	f.head, f.tail = 0, copy(f.buffer, layer)
}

// Advance makes the first count entries written since [Front.Open] the layer.
func (f *Front) Advance(count int) { f.head, f.tail = f.tail, f.tail+count }
