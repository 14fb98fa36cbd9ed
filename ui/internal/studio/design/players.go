package design

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"gridwright/model"
	"gridwright/solver"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/share"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/focus"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// lossesBudget is the time for finding where all the tries at a level were lost.
const lossesBudget = 20 * time.Second

// Players asks how people fared on the level: where they lost, and what their wins skipped.
type Players struct {
	*focus.Focus
	intended *Intended

	recall  jobs.Slot[int]
	losses  jobs.Slot[answers.ListKey]
	earlier []model.Puzzle // versions of the level that have results of their own
	chosen  int            // the try that was last put on show, from 1
	skips   memo[skipsKey, [][]solver.Step]
}

type skipsKey struct {
	intended answers.MovesKey
	tries    answers.ListKey
}

func (p *Players) playtests() answers.Playtests {
	playtests, _ := p.Store.Playtests.Get(p.Subject().Key)
	return playtests
}

func (p *Players) title() string { return share.Title(p.Level(), p.Document.Current()+1) }

// Sync reads the results, and works out where the games were lost.
func (p *Players) Sync(scope *jobs.Scope) {
	p.intended.followEdits()
	if recall, fresh := p.recall.Open(scope, p.Store.PlaytestRevision()); fresh {
		subject := p.Subject()
		p.Store.RecallEarlierPlaytests(recall, []model.Puzzle{subject.Puzzle}, []string{p.title()}, func(earlier map[answers.Key][]model.Puzzle) {
			p.earlier = earlier[subject.Key]
			p.Bus.Announce(events.Answer)
		})
		p.Store.RecallPlaytests(recall, p.Puzzle()).Await(jobs.Instant)
	}
	playtests := p.playtests()
	if playtests.Tries == nil || !canBeLost(p.Focus) {
		return
	}
	if search, fresh := p.losses.Open(scope, answers.LossesKey(p.Subject(), playtests)); fresh {
		p.Store.FindLosses(search, p.Request(lossesBudget), playtests).Await(jobs.Instant)
	}
}

// Earlier returns the versions of the level that were played before it was edited.
func (p *Players) Earlier() (versions []model.Level) {
	for _, puzzle := range p.earlier {
		versions = append(versions, model.Level{Info: model.Info{Title: p.title()}, Puzzle: puzzle})
	}
	return versions
}

// Place returns which try is on show, from 1, or 0 for none, and how many there are.
func (p *Players) Place() (shown, count int) {
	count = len(p.playtests().Tries)
	if !p.Stage.Illustrating() || p.chosen > count {
		return 0, count
	}
	return p.chosen, count
}

// Step plays the next try, for 1, or the one before, for -1. Past either end it goes back to the summary.
func (p *Players) Step(by int) {
	shown, count := p.Place()
	p.chosen = (shown + by + count + 1) % (count + 1)
	if p.chosen == 0 {
		p.Stage.Illustrate(nil)
		return
	}
	try := p.playtests().Tries[p.chosen-1]
	p.Stage.Retrace(try.Acts, try.Moves)
}

// intendedMoves returns the solution that was given as the intended one, or else the first that is
// in the file.
func (p *Players) intendedMoves() model.Moves {
	if p.intended.moves != nil {
		return p.intended.moves
	}
	for _, stored := range p.Level().Solutions {
		if replay, known := p.Store.Replays.Get(p.Subject().Key.With(stored.Moves)); known && replay.Err == nil && !stored.IsSavedGame() {
			return replay.Moves
		}
	}
	return nil
}

// skipped returns, for each try, the steps of the intended solution that it won without.
func (p *Players) skipped() [][]solver.Step {
	subject, playtests, intended := p.Subject(), p.playtests(), p.intendedMoves()
	return p.skips.of(skipsKey{intended: subject.Key.With(intended), tries: answers.LossesKey(subject, playtests)}, func() [][]solver.Step {
		skipped := make([][]solver.Step, len(playtests.Tries))
		for i, try := range playtests.Tries {
			if !try.Won || intended == nil {
				continue
			}
			seen := map[solver.Step]bool{}
			for _, step := range solver.Steps(subject.Puzzle, try.Moves) {
				seen[step] = true
			}
			for _, step := range solver.Steps(subject.Puzzle, intended) {
				if !seen[step] {
					seen[step], skipped[i] = true, append(skipped[i], step)
				}
			}
		}
		return skipped
	})
}

func (p *Players) lost() answers.Losses {
	losses, _ := p.Store.Losses.Get(answers.LossesKey(p.Subject(), p.playtests()))
	return losses
}

// tally is the steps of some tries.
type tally struct {
	steps []solver.Step // the commonest first
	most  int           // how many tries have the first
	tries int           // how many have any
}

// tallyShown counts the steps of the try on show, or else of all.
func (p *Players) tallyShown(byTry [][]solver.Step) (t tally) {
	if shown, _ := p.Place(); shown > 0 && shown <= len(byTry) {
		byTry = byTry[shown-1 : shown]
	}
	counts := map[solver.Step]int{}
	for _, steps := range byTry {
		t.tries += min(len(steps), 1)
		for _, step := range steps {
			counts[step]++
			t.most = max(t.most, counts[step])
		}
	}
	t.steps = slices.SortedFunc(maps.Keys(counts), func(a, b solver.Step) int {
		return cmp.Or(counts[b]-counts[a], a.At.Y-b.At.Y, a.At.X-b.At.X, cmp.Compare(a.Dir, b.Dir))
	})
	return t
}

// Decorate marks where games were lost, and what wins have skipped.
func (p *Players) Decorate(scene *render.Scene) {
	scene.Sign(signsOf(render.Skippable, p.tallyShown(p.skipped()).steps))
	scene.Sign(signsOf(render.Fatal, p.tallyShown(p.lost()).steps))
}

// Finding describes the try on show, or else sums them all up.
func (p *Players) Finding() words.Finding {
	playtests := p.playtests()
	shown, count := p.Place()
	switch {
	case shown > 0:
		return p.tryFinding(playtests.Tries[shown-1])
	case count == 0 && p.earlier != nil:
		return words.Finding{Tone: words.Doubtful, Heading: "Edited since it was played", Detail: "The results are for an earlier version of this level."}
	case count == 0:
		return words.Finding{Heading: "No results yet", Detail: "Export the pack as a web page, and send it to people. Paste, drop or open the results that they send back."}
	}
	f := words.Finding{Heading: fmt.Sprintf("%d of %s won", playtests.Winners, words.Count(playtests.Players, "player", "players"))}
	summary := words.Count(count, "try", "tries") + "."
	if playtests.Winners > 0 {
		summary += " The median time to a first win is " + words.Duration(playtests.Time) + "."
	}
	one, several := words.Step(p.Mode())
	var shortcuts, losses, versions, advice string
	if skips := p.tallyShown(p.skipped()); skips.tries > 0 {
		f.Tone = words.Doubtful
		shortcuts = fmt.Sprintf("%s skipped part of your solution. Diamonds mark the %s.", words.Count(skips.tries, "win", "wins"), several)
	} else if p.intendedMoves() == nil && playtests.Winners > 0 {
		advice = "Put your solution in the file, or give it under Shortcuts, to see whether a win skips part of it."
	}
	if lost := p.tallyShown(p.lost()); lost.tries > 0 {
		losses = fmt.Sprintf("Crosses mark each %s that is proved to have lost a game. The commonest is %s, in %s.",
			one, nameStep(p.Focus, lost.steps[0]), words.Count(lost.most, "try", "tries"))
	} else if p.losses.Busy() {
		losses = "Looking for where games were lost…"
	}
	if p.earlier != nil {
		versions = "Other results are for an earlier version of this level."
	}
	f.Detail = words.Lines(shortcuts, summary, losses, versions, advice)
	return f
}

func (p *Players) tryFinding(try answers.Try) words.Finding {
	f, undos := words.Finding{Heading: try.Player + " stopped"}, (len(try.Acts)-len(try.Moves))/2
	switch {
	case try.Won:
		f.Tone, f.Heading = words.Good, try.Player+" won"
	case try.Restarted:
		f.Heading = try.Player + " restarted"
	}
	one, several := words.Step(p.Mode())
	var shortcut, loss string
	if skipped := p.tallyShown(p.skipped()).steps; skipped != nil {
		f.Tone, shortcut = words.Doubtful, "It skips "+words.Count(len(skipped), one, several)+" of your solution, marked by diamonds."
	}
	if lost := p.tallyShown(p.lost()).steps; len(lost) == 1 {
		loss = "The cross marks the " + one + " after which it could not be won."
	} else if lost != nil {
		loss = "Crosses mark the " + several + " after which it could not be won."
	}
	counts := words.Score(p.Mode(), try.Cost, len(try.Moves)) + " in " + words.Duration(try.Spent)
	if undos > 0 {
		counts += ", with " + words.Moves(undos) + " taken back"
	}
	f.Detail = words.Lines(counts+".", shortcut, loss)
	return f
}
