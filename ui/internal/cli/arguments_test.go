package cli

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestWildcardsExpandAsOnWindows(t *testing.T) {
	t.Chdir(t.TempDir())
	inner := filepath.Join("[old]", "c.sok")
	if err := errors.Join(os.Mkdir("[old]", 0o700), os.WriteFile(inner, nil, 0o600), os.WriteFile("A.SOK", nil, 0o600), os.WriteFile("b.sok", nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	got := expandWildcards([]string{"*.sok", filepath.Join("[old]*", "?.sok"), "*.xsb", "-"})
	if want := []string{"A.SOK", "b.sok", inner, "*.xsb", "-"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAFileNameNeedNotBeUTF8(t *testing.T) {
	t.Chdir(t.TempDir())
	if os.WriteFile("caf\xe9.sok", []byte("#@$.#\n"), 0o600) != nil {
		t.Skip("this file system takes only UTF-8")
	}
	var out strings.Builder
	status := Run(t.Context(), []string{"solve", "caf\xe9.sok", "--save=zo\xeb.sok"}, Env{Stdout: &out, Stderr: &out})
	if _, err := os.Stat("zo\xeb.sok"); status != 0 || err != nil {
		t.Errorf("status %d, %v: %s", status, err, &out)
	}
}
