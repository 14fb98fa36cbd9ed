package dialog

import (
	"path/filepath"
	"slices"
	"strings"
)

// FileRequest asks the user for a path. Choosing one must not touch the file.
type FileRequest struct {
	Title, Confirm string
	Folder         string
	Name           string     // suggested, when saving
	Kinds          []FileKind // to choose from when saving; none means that a file is being opened
	Kind           int
	WantsFolder    bool // the path is of a folder to save in, which need not exist
	Chosen         func(path string, kind int)
}

// FileKind is a format on offer.
type FileKind struct {
	Name       string
	Extensions []string // the usual one first
}

// Settle returns the path and kind that a typed path stands for. An extension that belongs only
// to another kind chooses that kind, and a name that has none of theirs gets the chosen one's.
func (r FileRequest) Settle(path string) (string, int) {
	extension := strings.ToLower(filepath.Ext(path))
	owns := func(kind FileKind) bool { return slices.Contains(kind.Extensions, extension) }
	if owns(r.Kinds[r.Kind]) {
		return path, r.Kind
	}
	if other := slices.IndexFunc(r.Kinds, owns); other >= 0 {
		return path, other
	}
	return path + r.Kinds[r.Kind].Extensions[0], r.Kind
}
