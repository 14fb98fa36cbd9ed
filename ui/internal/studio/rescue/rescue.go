// Package rescue keeps unsaved work in recovery files, apart from the user's own.
//
// Each open document has one recovery file, and its copy of the program holds a lock on a file beside it.
// The system lets go of the lock however the copy ends. So a recovery file whose lock can be
// taken was left by a copy that is gone, and whoever takes the lock has it to themselves.
package rescue

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/gofrs/flock"

	"gridwright/levels"
	"gridwright/model"
)

const (
	version       = 1
	workExtension = ".json"
	lockExtension = ".lock"
)

// Work is an unsaved document.
type Work struct {
	Path       string // of the user's file, if it has one
	Format     levels.Format
	Collection model.Collection
	// How the file was read, so that a save can read it again and keep what is untouched.
	Encoding string
	Legend   levels.Legend
}

// record is the content of a recovery file.
type record struct {
	Version  int             `json:"version"`
	Path     string          `json:"path"`
	Format   levels.Format   `json:"format"`
	Document json.RawMessage `json:"document"`          // in the Gridwright format
	RawPath  []byte          `json:"rawPath,omitempty"` // if the path is not UTF-8, which a string must be
	Encoding string          `json:"encoding,omitempty"`
	Legend   legend          `json:"legend,omitzero"`
}

// legend is stored field by field, and not as the text of a flag.
type legend levels.Legend

// Store is one document's place in the recovery folder. It is safe for concurrent use.
type Store struct {
	folder string

	mu      sync.Mutex
	own     slot
	claimed []slot
}

// slot is a recovery file and its lock.
type slot struct {
	path string
	lock *flock.Flock
}

func slotAt(path string) slot {
	return slot{path: path, lock: flock.New(strings.TrimSuffix(path, workExtension) + lockExtension)}
}

// release lets go of the slot, and tidies the lock away if there is no work left in it.
func (s slot) release() error {
	if !s.lock.Locked() {
		return nil
	}
	err := s.lock.Unlock()
	if _, missing := os.Stat(s.path); errors.Is(missing, fs.ErrNotExist) {
		err = errors.Join(err, remove(s.lock.Path()))
	}
	return err
}

func (s slot) clear() error { return errors.Join(remove(s.path), s.release()) }

func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// NewStore returns a store in a folder, which is not made until there is work to keep.
func NewStore(folder string) *Store {
	return &Store{folder: folder, own: slotAt(filepath.Join(folder, rand.Text()+workExtension))}
}

// Keep replaces the store's recovery file.
func (s *Store) Keep(work Work) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	document, err := levels.Encode(work.Collection, levels.Gridwright, levels.WriteOptions{})
	if err != nil {
		return err
	}
	r := record{Version: version, Path: work.Path, Format: work.Format, Document: document, Encoding: work.Encoding, Legend: legend(work.Legend)}
	if !utf8.ValidString(work.Path) {
		r.RawPath = []byte(work.Path)
	}
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return err
	}
	if err := s.own.lock.Lock(); err != nil {
		return fmt.Errorf("locking %s: %w", s.own.lock.Path(), err)
	}
	return levels.WriteFile(s.own.path, data)
}

// Clear removes the store's recovery file.
func (s *Store) Clear() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.own.lock.Locked() {
		return nil
	}
	return s.own.clear()
}

// Close lets go of every lock. Work that is still kept or claimed waits for the next start.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	err := s.own.release()
	for _, claimed := range s.claimed {
		err = errors.Join(err, claimed.release())
	}
	return err
}

// Orphan is work left by a copy that is gone.
type Orphan struct {
	Work
	Written time.Time

	slot slot
}

// Discard removes the orphan's recovery file.
func (o *Orphan) Discard() error { return o.slot.clear() }

// Claim takes the newest orphan that nobody has claimed, or returns nil if there is none.
// One that cannot be read is an error, and is set aside under another name, never removed.
func (s *Store) Claim() (*Orphan, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, orphan := range s.list() {
		if free, err := orphan.slot.lock.TryLock(); err != nil || !free {
			continue
		}
		s.claimed = append(s.claimed, orphan.slot)
		data, err := os.ReadFile(orphan.slot.path)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err == nil {
			orphan.Work, err = decode(data)
		}
		if errors.Is(err, errNewer) {
			continue
		}
		if err != nil {
			aside := orphan.slot.path + ".damaged"
			return nil, errors.Join(fmt.Errorf("%s: %w", aside, err), os.Rename(orphan.slot.path, aside))
		}
		return &orphan, nil
	}
	return nil, nil
}

// ClaimAll takes every orphan that nobody has claimed, the newest first. The error is for those
// that cannot be read.
func (s *Store) ClaimAll() (orphans []*Orphan, err error) {
	// One try for each file, since a damaged one that cannot be set aside would fail for ever.
	for range s.list() {
		orphan, failure := s.Claim()
		err = errors.Join(err, failure)
		if orphan != nil {
			orphans = append(orphans, orphan)
		}
	}
	return orphans, err
}

// list returns the recovery files, newest first and not yet read.
func (s *Store) list() []Orphan {
	// A folder that cannot be listed has nothing to offer, and Keep will report it.
	entries, _ := os.ReadDir(s.folder)
	var found []Orphan
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == workExtension {
			found = append(found, Orphan{Written: info.ModTime(), slot: slotAt(filepath.Join(s.folder, entry.Name()))})
		}
	}
	slices.SortFunc(found, func(a, b Orphan) int { return b.Written.Compare(a.Written) })
	return found
}

// errNewer marks a file that is left for the release that wrote it.
var errNewer = errors.New("written by a newer Gridwright")

func decode(data []byte) (Work, error) {
	var r record
	err := json.Unmarshal(data, &r)
	if r.Version > version {
		return Work{}, errNewer
	}
	if err != nil {
		return Work{}, err
	}
	file, err := levels.Read("the document in it", r.Document, levels.ReadOptions{})
	return Work{Path: cmp.Or(string(r.RawPath), r.Path), Format: r.Format, Collection: file.Collection, Encoding: r.Encoding, Legend: levels.Legend(r.Legend)}, err
}
