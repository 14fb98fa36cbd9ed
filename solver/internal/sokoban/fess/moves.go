package fess

import "gridwright/solver/internal/sokoban/board"

// child is a move from the position being expanded.
type child struct {
	move     move
	advised  bool
	dead     bool
	opens    bool  // the box stood between two regions
	waste    uint8 // only in a plan
	features features
	rank     uint64
}

// mostMoves keeps the positions of a huge puzzle affordable. Beyond its share of these, a box is
// taken only where the guide sees progress.
const mostMoves = 8000

// generate lists the moves from s.at with the features that they lead to, and sets its own.
func (s *search) generate(left int) {
	s.children = s.children[:0]
	clear(s.movable)
	s.pushes = s.direction.AppendMoves(s.pushes[:0], s.at, s.boxesToMove(s.at), s.live)
	for _, push := range s.pushes {
		s.movable.Add(int(push.From))
	}
	s.own[regions], s.own[blockings] = int32(s.countRegions(s.at)), int32(s.hot.among(s.at.Boxes))
	s.own[distance] = int32(left)
	s.worker.Spend(200 * len(s.others))
	copy(s.others, s.at.Boxes)
	for box := range s.movable.All() {
		s.others.Remove(box)
		work := s.generateFor(box)
		s.others.Add(box)
		if !s.worker.Spend(work) {
			return
		}
	}
}

// generateFor lists the moves of the box that s.others lacks, and returns the work done.
func (s *search) generateFor(box int) int {
	sd, own := s.direction, &s.own
	destinations := s.carrier.Carry(s.others, s.at.Reach, s.live, box)
	work := 40*sd.Count + 50*len(destinations)
	s.guide.lift(s.others)
	links := s.linksCut()
	own[unpacked], own[stray] = s.progressWith(box)
	own[cutLinks] = int32(links.with(box))

	lifted := *own
	lifted[regions] -= int32(destinations[0].Groups)
	lifted[blockings] -= int32(s.hot.with(s.others, box))
	if s.exits != nil {
		if exit, found := s.exits.find(sd, destinations); found {
			f := lifted
			f[unpacked], f[stray] = s.progressWith(0)
			f[regions]++
			f[cutLinks], f[distance] = int32(links.cut), int32(s.exits.price(sd, destinations[0], exit))
			c := s.addChild(destinations[0], exit, &f)
			c.move.leaves = true
			if c.waste == 0 {
				return work
			}
		}
	}
	stance, share, first := sd.Stance(box, s.at.Keeper), max(mostMoves/sd.Count, 16), len(s.children)
	for i, dest := range destinations[1:] {
		if len(s.children)-first > 2*share {
			break
		}
		f := lifted
		if f[unpacked], f[stray] = s.progressWith(dest.Cell); i > share && f[unpacked] >= own[unpacked] {
			continue
		}
		left, alive := farthest-2*dest.Pushes, true
		if s.exits == nil {
			left, alive = s.matching.After(stance, sd.StanceAt(dest.Cell, dest.Side))
		}
		work += 80 + sd.Count + 2*len(s.others)
		if !alive || s.tooLong(dest.Pushes+left) || s.wouldFreeze(s.others, dest.Cell) {
			continue
		}
		f[regions] += int32(dest.Groups)
		f[cutLinks] = int32(links.with(dest.Cell))
		f[blockings] += int32(s.hot.with(s.others, dest.Cell))
		f[distance] = int32(left)
		s.addChild(destinations[0], dest, &f)
	}
	return work
}

func (s *search) progressWith(cell int) (int32, int32) {
	left, astray := s.guide.with(cell)
	return int32(left), int32(astray)
}

func (s *search) addChild(from, to board.Destination, f *features) *child {
	s.children = append(s.children, child{
		move:  move{from: uint16(from.Cell), to: uint16(to.Cell), pushes: uint16(to.Pushes), side: to.Side},
		opens: from.Groups > 1, features: *f, rank: s.rank(f, to.Pushes) | s.finder.random.Uint64()&3,
	})
	c := &s.children[len(s.children)-1]
	if s.plansByWaste() {
		c.waste = uint8(s.exits.waste(s.direction, from, to))
	}
	return c
}

// try makes a child's move on the side, and returns the pushes still needed after it at least.
// It marks the child if it turns out to be dead.
func (s *search) try(c *child) int {
	s.play(s.next, s.at.Boxes, c.move)
	left, alive := s.evaluate(s.next, c.move)
	c.dead = !alive
	return left
}

func (s *search) enqueue(home *cell, state int, c *child, weight int) {
	rank := uint64(min(weight, maxWeight))<<weightShift | c.rank
	home.push(s.worker, candidate{rank: rank, parent: int32(state), move: c.move})
}
