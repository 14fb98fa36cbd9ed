package play

import (
	"slices"

	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/answers"
	"gridwright/ui/internal/studio/logbook"
	"gridwright/ui/internal/words"
)

// moment is a position on a track, and whose moves led there.
type moment struct {
	track  *render.Track
	step   int
	helped int
}

func (g *Game) now() moment {
	return moment{track: g.playback.track, step: g.playback.step, helped: g.helped}
}

// log has the logbook keep the game as it now stands or, once it is won, the win in its place.
func (g *Game) log() {
	if g.pulling || g.now() == g.loggedAt {
		return
	}
	line := g.Line()
	g.loggedAt, g.begun = g.now(), true
	g.logged = &logbook.Game{Moves: line.Moves, Made: line.Made, Helped: line.Helped, Joined: slices.Clone(g.joined)}
	if g.Won() {
		g.logged = &logbook.Game{}
		if g.finishedByPlayer() {
			g.store.Win(g.start, g.Moves())
		}
	}
	g.store.Enter(g.start, logbook.Entry{Game: g.logged})
}

// resumeLogged takes up the logbook's game, if it has one that this game has not come from. A game
// that the player has begun here is not replaced by one from a mirrored level or another window.
func (s *Stage) resumeLogged() {
	g, logged := s.game, s.store.Entry(s.subject.Key).Game
	if logged == nil || g.begun || g.logged != nil && g.logged.Made == logged.Made && slices.Equal(g.logged.Moves, logged.Moves) {
		return
	}
	g.jumpTo(Line{Moves: logged.Moves, Made: logged.Made, Helped: logged.Helped})
	g.beforeJump = nil
	if !slices.Equal(g.SavedAs, logged.Moves) {
		g.SavedAs = nil
	}
	g.joined, g.logged, g.loggedAt = slices.Clone(logged.Joined), logged, g.now()
	if logged.Made > 0 {
		s.bus.Say("Resumed your game after " + words.Moves(logged.Made) + ". Restart goes back to the beginning.")
	}
}

// Played reports whether the user has made a move on any puzzle that has been on this stage.
func (s *Stage) Played() bool { return len(s.games) > 0 || s.game != nil && s.game.playback.Len() > 0 }

// Forget drops the games of some puzzles, and their solution if it is on show.
func (s *Stage) Forget(keys []answers.Key) {
	onShow := slices.Contains(keys, s.subject.Key)
	if onShow {
		s.putGameAway()
		s.route, s.solution = answers.MovesKey{}, nil
		s.StopWatching()
	}
	for _, key := range keys {
		delete(s.games, key)
	}
	s.followChoice()
}
