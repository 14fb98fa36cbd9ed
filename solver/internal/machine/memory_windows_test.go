package machine

import "testing"

func TestWindowsTellsItsMemory(t *testing.T) {
	if got := memory(); got < 256<<20 || got > 64<<40 {
		t.Errorf("got %d bytes", got)
	} else {
		t.Logf("%d MiB", got>>20)
	}
}
