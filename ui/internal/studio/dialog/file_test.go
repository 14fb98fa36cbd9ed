package dialog

import "testing"

func TestATypedExtensionChoosesTheKindAndAMissingOneIsAdded(t *testing.T) {
	request := FileRequest{Kind: 1, Kinds: []FileKind{
		{Extensions: []string{".sok", ".txt"}}, {Extensions: []string{".csv", ".txt"}},
	}}
	for _, test := range []struct {
		typed, path string
		kind        int
	}{
		{"pack", "pack.csv", 1},
		{"pack.txt", "pack.txt", 1},
		{"pack.SOK", "pack.SOK", 0},
		{"pack 1.5", "pack 1.5.csv", 1},
	} {
		if path, kind := request.Settle(test.typed); path != test.path || kind != test.kind {
			t.Errorf("%q gives %q of kind %d, want %q of kind %d", test.typed, path, kind, test.path, test.kind)
		}
	}
}
