package rescue

import (
	"os"
	"path/filepath"
	"testing"

	"gridwright/levels"
	"gridwright/model"
	"gridwright/model/modeltest"
)

func draft() Work {
	level := model.Level{Info: model.Info{Title: "Half done"}, Puzzle: modeltest.Parse(model.Storekeeper, "#@$")}
	return Work{Path: "/levels/rooms.sok", Format: levels.SokobanText, Collection: model.Collection{Levels: []model.Level{level}}}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func claim(t *testing.T, folder string) *Orphan {
	t.Helper()
	store := NewStore(folder)
	t.Cleanup(func() { must(t, store.Close()) })
	orphan, err := store.Claim()
	must(t, err)
	return orphan
}

func wantDraft(t *testing.T, orphan *Orphan) {
	t.Helper()
	want := draft()
	if orphan == nil || orphan.Path != want.Path || orphan.Format != want.Format || !orphan.Collection.Levels[0].Equal(want.Collection.Levels[0]) {
		t.Errorf("got %+v, want %+v", orphan, want)
	}
}

func TestWorkGoesToOneClaimantOnceItsOwnerIsGone(t *testing.T) {
	folder := t.TempDir()
	owner := NewStore(folder)
	must(t, owner.Keep(draft()))
	if claim(t, folder) != nil {
		t.Error("a running copy's work was taken")
	}
	must(t, owner.Close())
	wantDraft(t, claim(t, folder))
	if claim(t, folder) != nil {
		t.Error("the same work was claimed twice")
	}
}

func TestARecoveryFileOfVersionOneOpensWhole(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("testdata")))
	wantDraft(t, claim(t, folder))
}

func TestAFileThatCannotBeReadIsNeverRemoved(t *testing.T) {
	for content, keptAs := range map[string]string{`{"version":2,"format":7}`: "a.json", `{"vers`: "a.json.damaged"} {
		folder := t.TempDir()
		must(t, os.WriteFile(filepath.Join(folder, "a.json"), []byte(content), 0o600))
		store := NewStore(folder)
		orphan, err := store.Claim()
		must(t, store.Close())
		if orphan != nil || (err == nil) != (keptAs == "a.json") {
			t.Errorf("%s gave %v, %v", content, orphan, err)
		}
		if kept, _ := os.ReadFile(filepath.Join(folder, keptAs)); string(kept) != content {
			t.Errorf("%s holds %q", keptAs, kept)
		}
	}
}

func FuzzDecode(f *testing.F) {
	fixture, err := os.ReadFile(filepath.Join("testdata", "version-1.json"))
	if err != nil {
		f.Fatal(err)
	}
	f.Add(fixture)
	f.Fuzz(func(t *testing.T, data []byte) {
		if work, err := decode(data); err == nil && len(work.Collection.Levels) == 0 {
			t.Error("recovered a document with no level")
		}
	})
}
