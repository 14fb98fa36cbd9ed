package answers

import (
	"context"
	"slices"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/studio/jobs"
)

// History is the recent versions of one level. Their answers stay in the store, so a search can
// start from them, and the verdict can say what an edit did. A nil history is empty.
type History struct {
	versions []version // the oldest first, and the present one last
}

type version struct {
	Subject        // of its puzzle only the mode is kept, unless that is worth reusing
	committed bool // it stood between two edits, not only in the middle of a stroke
	shown     shown
}

// shown is the figure that the user last saw for a version.
type shown struct {
	goal   solver.Goal
	amount int
}

func (v version) reusable() bool { return v.Puzzle.Size().Area() > 0 }

const keptVersions = 24

// Visit records the version that the level has now. It is committed unless a stroke is under way.
func (h *History) Visit(store *Store, subject Subject, committed bool) {
	if !worthReusing(subject.Puzzle) {
		subject.Puzzle = model.Puzzle{Mode: subject.Puzzle.Mode}
	}
	// A stroke that only passes through a committed version leaves that where it stands.
	h.versions = slices.DeleteFunc(h.versions, func(v version) bool { return v.Exact == subject.Exact && (committed || !v.committed) })
	h.versions = append(h.versions, version{Subject: subject, committed: committed})
	if len(h.versions) > keptVersions {
		least := h.leastUseful(store)
		h.versions = slices.Delete(h.versions, least, least+1)
	}
}

// Show records the answer that the user is seeing for the present version.
func (h *History) Show(a Answer) {
	if a.Solved() {
		h.versions[len(h.versions)-1].shown = shown{goal: a.Goal, amount: a.Amount()}
	}
}

// leastUseful picks the oldest version without a solution, or else the oldest that was never
// committed, or else the oldest. It spares the first, which the stored solutions were made for,
// and the latest that was committed.
func (h *History) leastUseful(store *Store) int {
	latest := len(h.versions) - 2
	for latest > 0 && !h.versions[latest].committed {
		latest--
	}
	least, leastWorth := 1, 3
	for i := 1; i < len(h.versions)-2; i++ {
		worth := 0
		if store.Answer(h.versions[i].Key, solver.LeastCost).Solved() {
			worth = 1
			if h.versions[i].committed {
				worth = 2
			}
		}
		if worth < leastWorth && i != latest {
			least, leastWorth = i, worth
		}
	}
	return least
}

func (h *History) latestFirst() []version {
	if h == nil {
		return nil
	}
	versions := slices.Clone(h.versions)
	slices.Reverse(versions)
	return versions
}

func (h *History) puzzles() []model.Puzzle {
	var puzzles []model.Puzzle
	for _, v := range h.latestFirst() {
		if v.reusable() {
			puzzles = append(puzzles, v.Puzzle)
		}
	}
	return puzzles
}

// Version is an earlier version of a level, with its answer.
type Version struct {
	Subject // the puzzle has no board unless it is a small one with boxes
	Answer  Answer
	// Direct says that only the latest edit lies between it and now, drafts apart.
	Direct bool
	// Shown is the amount that the user last saw for it, or 0. The answer may have improved since.
	Shown int
}

// LastSolved returns the latest earlier version that has a solution, in the present mode.
func (h *History) LastSolved(store *Store, goal solver.Goal) (Version, bool) {
	return h.find(store, goal, func(_ version, a Answer) bool { return a.Solved() })
}

// LastCommitted returns the version to compare the present one with: the latest that stood between
// two edits and has a solution.
func (h *History) LastCommitted(store *Store, goal solver.Goal) (Version, bool) {
	return h.find(store, goal, func(v version, a Answer) bool { return v.committed && a.Solved() })
}

func (h *History) find(store *Store, goal solver.Goal, suits func(version, Answer) bool) (Version, bool) {
	if h == nil {
		return Version{}, false
	}
	direct, last := true, len(h.versions)-1
	for i := last - 1; i >= 0 && h.versions[i].Puzzle.Mode == h.versions[last].Puzzle.Mode; i-- {
		v := h.versions[i]
		if v.Exact == h.versions[last].Exact {
			continue
		}
		a := store.Answer(v.Key, goal)
		if suits(v, a) {
			found := Version{Subject: v.Subject, Answer: a, Direct: direct}
			if v.shown.goal == goal {
				found.Shown = v.shown.amount
			}
			return found, true
		}
		direct = direct && (!v.committed || a.Status == solver.Invalid)
	}
	return Version{}, false
}

// unprovedVersion is the earlier version of a level, while its own optimum is not proved. Each better
// solution of the present version is tried on it too. Otherwise a lucky search would look like
// an effect of the edit.
type unprovedVersion struct {
	Version
	tried int // the amount of the latest solution tried on it
}

func (h *History) unprovedEarlier(store *Store, goal solver.Goal) *unprovedVersion {
	earlier, found := h.LastCommitted(store, goal)
	if !found || earlier.Answer.Optimal || earlier.Puzzle.Size().Area() == 0 {
		return nil
	}
	return &unprovedVersion{Version: earlier, tried: earlier.Answer.Amount()}
}

// retry tries a result for another puzzle on the earlier version, and returns what the store learns by it.
func (r *unprovedVersion) retry(ctx context.Context, share jobs.Share, p model.Puzzle, result solver.Result) func(*Store) {
	const budget = 10 * time.Millisecond
	if r == nil || result.Status != solver.Solved {
		return func(*Store) {}
	}
	goal := r.Answer.Goal
	amount := Answer{Result: result, Goal: goal}.Amount()
	if amount >= r.tried {
		return func(*Store) {}
	}
	r.tried = amount
	options := share.Options(solver.AnySolution, budget)
	options.Earlier = []solver.Earlier{{Puzzle: p, Moves: result.Moves}}
	reused := solver.Reuse(ctx, r.Puzzle, options)
	return func(s *Store) { s.Learn(r.Key, solver.AnySolution, reused) }
}
