package program

import (
	"io"
	"os"
	"sync"
	"time"
)

// keptBytes is how much of the end of a stream is kept. Much may be printed between two answers.
const keptBytes = 1 << 20

// capture reads a program's output through a pipe of its own. With os/exec's, waiting for the
// program would also wait for each child that has inherited the pipe.
type capture struct {
	writer *os.File
	// finish returns the end of the output. It is called once the program has been stopped.
	finish func() string
}

func newCapture(flooded func()) (*capture, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	var kept tail
	done := make(chan struct{})
	go func() {
		defer close(done)
		if _, err := io.CopyN(&kept, reader, MostOutput+1); err == nil {
			flooded()
		}
	}()
	return &capture{writer: writer, finish: sync.OnceValue(func() string {
		writer.Close()
		// The pipe stays open only if a child has left its process group, and so outlives the rest.
		const patience = 2 * time.Second
		defer time.AfterFunc(patience, func() { reader.Close() }).Stop()
		<-done
		reader.Close()
		return string(kept.last())
	})}, nil
}

// tail keeps the last [keptBytes] written to it.
type tail []byte

func (t *tail) Write(data []byte) (int, error) {
	*t = append(*t, data...)
	if len(*t) > 2*keptBytes {
		*t = append((*t)[:0], t.last()...)
	}
	return len(data), nil
}

func (t *tail) last() []byte { return (*t)[max(len(*t)-keptBytes, 0):] }
