package generator

import (
	"context"
	"hash/maphash"
	"math"
	"slices"

	"gridwright/model"
	"gridwright/solver/internal/pulling"
)

// annealer is the method that changes the walls and the targets. It rates each room by searching it
// backwards, and moves to it if it is deeper, or by chance if it is not much shallower.
//
// Most lines of changes settle on a room that is merely long, and a few find one in which the boxes
// must be shuffled round each other. So many lines are begun, and they meet as in a knockout: of two
// that have had as much work the worse is dropped, and the better gets several times more.
type annealer struct {
	*roomWorker
	survey *survey
	search pulling.Search

	line    *line   // the one being worked on; nil between lines
	waiting []*line // for a rival of their round, the latest round first
	ratings map[uint64]rating
	hashing maphash.Seed

	finalist rated // the best since the last offer; its room is nil if there is none
}

const (
	temperature    = 0.035 // the fitness that a change may lose, on average, and still be kept
	firstRoundWork = 500_000
	roundGrowth    = 2.5
	seedRooms      = 20 // from which a line chooses its first
	changesPerStep = 8  // from which a step chooses one to try
)

// rating is what a search says of a room.
type rating struct {
	fitness   float64 // what the annealing climbs: about the logarithm of the pushes
	merit     int     // of its deepest start; 0 if it has none
	positions int
}

type rated struct {
	room room
	rating
}

// line is a series of small changes to a room.
type line struct {
	present, best rated
	round         int
	left          int // work, until the round ends
	// losses holds, for each cell and each way to change it, how much fitness that change has lately
	// lost. A change that wrecked one room mostly wrecks its neighbours, so it need not be tried again soon.
	losses [][kinds * kinds]float32
}

const kinds = 3 // of cell in a room

func changeOf(was, is model.Cell) int { return int(min(was, kinds-1))*kinds + int(min(is, kinds-1)) }

func newAnnealer(w *roomWorker, s *survey) *annealer {
	a := &annealer{roomWorker: w, survey: s, ratings: map[uint64]rating{}, hashing: maphash.MakeSeed()}
	a.search.CountSolutions = w.Aim.Single
	return a
}

func (a *annealer) share() int {
	if !a.roomMayChange() || a.hasLoneBoxOnLargeBoard() || a.survey.isHopeless() {
		return 0
	}
	return 4
}

func (a *annealer) advance(ctx context.Context) {
	for end := a.work + turnWork; a.work < end && ctx.Err() == nil; {
		if a.line == nil {
			a.line = a.newLine(ctx)
			continue
		}
		before := a.work
		a.step(ctx, a.line)
		a.line.left -= a.work - before
		if a.line.left <= 0 {
			a.endRound()
		}
	}
	a.offerFinalist(ctx)
}

// finish offers the last finalist, whose search takes only a moment even if the time is up.
func (a *annealer) finish() { a.offerFinalist(context.Background()) }

func (a *annealer) roundWork(round int) int {
	return int(firstRoundWork * math.Pow(roundGrowth, float64(round)))
}

func (a *annealer) endRound() {
	last := len(a.waiting) - 1
	if last < 0 || a.waiting[last].round != a.line.round {
		a.waiting, a.line = append(a.waiting, a.line), nil
		return
	}
	if rival := a.waiting[last]; rival.best.fitness > a.line.best.fitness {
		a.line = rival
	}
	a.waiting = a.waiting[:last]
	a.line.round++
	a.line.left, a.line.present = a.roundWork(a.line.round), a.line.best
}

// newLine begins from the best of a few random rooms. It returns nil if none would do.
func (a *annealer) newLine(ctx context.Context) *line {
	const usualPositions = 10_000
	expected := usualPositions
	if a.survey.complete {
		expected = max(expected, a.survey.positions)
	}
	l, before := &line{losses: make([][kinds * kinds]float32, len(a.room))}, a.work
	for range seedRooms {
		a.work += 10
		r, usable := a.randomRoom(a.usualFloor())
		if !usable || a.work-before > a.roundWork(0) && l.best.room != nil {
			continue
		}
		if next := (rated{r, a.rate(ctx, r, expected)}); l.best.room == nil || next.fitness > l.best.fitness {
			l.best = next
		}
	}
	if l.best.room == nil {
		return nil
	}
	l.present, l.left = l.best, a.roundWork(0)
	return l
}

// usualFloor returns how much floor a new room may have, and still be quick to search.
func (a *annealer) usualFloor() int {
	const (
		mostPlacings = 50_000
		liveShare    = 0.6 // of the floor, to which a box can be pulled
	)
	floor := 7 * a.Boxes / 2
	for floor < len(a.spots) && placings(int(liveShare*float64(floor)), a.Boxes) < mostPlacings {
		floor++
	}
	return floor
}

// step tries the likeliest of a few changes.
func (a *annealer) step(ctx context.Context, l *line) {
	var likeliest room
	leastLoss := math.Inf(1)
	for range changesPerStep {
		a.work += 3
		r, usable := a.varied(l.present.room)
		if !usable {
			continue
		}
		if known, found := a.ratings[a.keyOf(r)]; found {
			// It costs nothing, so it must not crowd out the changes that have yet to be tried.
			if a.IntN(changesPerStep) == 0 && a.moveTo(l, rated{r, known}) {
				return
			}
		} else if loss, _ := l.expectedLoss(r); loss < leastLoss {
			likeliest, leastLoss = r, loss
		}
	}
	if likeliest == nil {
		return
	}
	next := rated{likeliest, a.rate(ctx, likeliest, l.present.positions)}
	l.learn(next)
	deeper := next.merit != l.present.merit
	if a.moveTo(l, next) && deeper {
		l.forget()
	}
}

// moveTo makes a room the line's present one, if it is good enough or lucky.
func (a *annealer) moveTo(l *line, next rated) bool {
	if next.fitness < l.present.fitness-temperature*a.ExpFloat64() {
		return false
	}
	l.present = next
	if next.fitness > l.best.fitness {
		l.best = next
	}
	return true
}

func (l *line) expectedLoss(r room) (loss float64, cells int) {
	for i, was := range l.present.room {
		if r[i] != was {
			loss, cells = loss+float64(l.losses[i][changeOf(was, r[i])]), cells+1
		}
	}
	return loss, cells
}

// learn shares the surprise at a room's fitness among the cells that were changed.
func (l *line) learn(next rated) {
	const rate, mostLoss = 0.7, 0.4
	expected, cells := l.expectedLoss(next.room)
	surprise := min(max(l.present.fitness-next.fitness, 0), mostLoss) - expected
	for i, was := range l.present.room {
		if next.room[i] != was {
			l.losses[i][changeOf(was, next.room[i])] += float32(rate * surprise / float64(cells))
		}
	}
}

// forget fades the losses, as the room has become another.
func (l *line) forget() {
	const kept = 0.96
	for i := range l.losses {
		for change := range l.losses[i] {
			l.losses[i][change] *= kept
		}
	}
}

// keyOf may give two rooms one key, once in a great while. That only misleads the annealing, since a
// room is searched again before it is offered.
func (a *annealer) keyOf(r room) uint64 {
	a.bytes = a.bytes[:0]
	for _, cell := range r {
		a.bytes = append(a.bytes, byte(cell))
	}
	return maphash.Bytes(a.hashing, a.bytes)
}

// searchRoom gives up on a room that has many more positions than expected.
func (a *annealer) searchRoom(ctx context.Context, r room, expected int) (complete bool) {
	const setUpWork, leastPositions = 50, 500
	a.search.Begin(a.grid(r), min(expected, easyPositions))
	complete = a.search.Run(ctx, min(2*expected+leastPositions, a.search.Capacity(a.memoryEach()/2)))
	a.work += setUpWork + a.search.Work()
	return complete
}

// rate searches a room, and notes it as the finalist if it is that.
func (a *annealer) rate(ctx context.Context, r room, expected int) rating {
	const (
		bytesPerRating = 200 // with the map's own growth
		mostRatings    = 1 << 18
	)
	key := a.keyOf(r)
	if known, found := a.ratings[key]; found {
		return known
	}
	result := a.ratingOf(r, a.searchRoom(ctx, r, expected))
	if len(a.ratings) >= int(min(a.memoryEach()/2/bytesPerRating, mostRatings)) {
		clear(a.ratings)
	}
	a.ratings[key] = result
	if result.merit > a.finalist.merit {
		a.finalist = rated{r, result}
	}
	return result
}

// ratingOf rates the room that has just been searched.
func (a *annealer) ratingOf(r room, complete bool) rating {
	result := rating{positions: a.search.Len()}
	s := a.startsOf(r, &a.search)
	position, misfit := s.deepest()
	if misfit > 0 {
		result.fitness = -float64(misfit) / 10
		return result
	}
	pushes, idle := a.search.Pushes(position), a.search.Idle(position)
	result.merit = a.meritOf(pushes, idle, 0)
	floor, changed := 0, 0
	for i, cell := range r {
		floor, changed = floor+count(isOpen(cell)), changed+count(cell != a.room[i])
	}
	result.fitness = math.Log(float64(pushes)-0.5*float64(a.search.Displacement(position)*count(a.Boxes > 3))+5) - 0.13*math.Log1p(float64(result.positions)/300) - 0.04*float64(idle)
	if a.From == nil {
		result.fitness += 0.02 * float64(min(floor, 7*a.Boxes/2))
	} else {
		result.fitness -= 0.004 * float64(changed)
	}
	if !complete {
		result.fitness -= 0.1
	}
	return result
}

func (a *annealer) offerFinalist(ctx context.Context) {
	finalist := a.finalist
	if finalist.room == nil || ctx.Err() != nil {
		return
	}
	a.finalist = rated{}
	if !a.Shortlist.Wants(Draft{Merit: finalist.merit}) {
		return
	}
	r := finalist.room
	if a.From != nil {
		r = a.withoutNeedlessChanges(ctx, finalist)
	}
	a.searchRoom(context.WithoutCancel(ctx), r, finalist.positions)
	a.offerStarts(r, &a.search, (a.finalists()+2)/3)
}

// withoutNeedlessChanges takes back each change to the drawing that a room is as deep without.
func (a *annealer) withoutNeedlessChanges(ctx context.Context, best rated) room {
	for _, i := range a.changedCells(best.room) {
		r := slices.Clone(best.room)
		a.restore(r, i, a.changedCells(r))
		if ctx.Err() != nil || slices.Equal(r, best.room) || !a.settle(r) {
			continue
		}
		if next := a.ratingOf(r, a.searchRoom(ctx, r, best.positions)); next.merit >= best.merit {
			best = rated{r, next}
		}
	}
	return best.room
}
