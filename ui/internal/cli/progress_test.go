package cli

import (
	"strings"
	"testing"
)

func TestTheStatusLineCoversWhatItReplacesAndNeverWraps(t *testing.T) {
	var terminal strings.Builder
	line := statusLine{terminal: &terminal, columns: 8}
	for _, text := range []string{"", "블록 이동하기", "ab", "", ""} {
		line.set(text)
	}
	if got, want := terminal.String(), "\r블록 이\r"+"\rab     \r"+"\r  \r"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
