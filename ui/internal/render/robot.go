package render

import (
	"image/color"
	"math"

	"gridwright/model"
)

type robotStyle struct{}

// The robot's body is a bar with round ends, about its middle.
const (
	robotRadius = 0.36
	robotLength = 0.5 + robotRadius
)

func (robotStyle) pose(cells []model.Point) (model.Pose, bool) {
	if len(cells) != 2 || cells[1] != cells[0].Step(model.Right) && cells[1] != cells[0].Step(model.Down) {
		return model.Pose{}, false
	}
	return model.PoseOf(cells[0], cells[1]), true
}

func (robotStyle) prepare(*frame) {}

func (robotStyle) paintPlayerCell(p pen, palette *Palette) {
	p.fill(roundedRect(robotRadius, robotRadius, 0.22), palette.Player)
	p.fill(ring(0.19, 0.08), white())
}

func (robotStyle) paintPlayerIcon(p pen, palette *Palette) {
	p.unit *= 0.56
	paintRobot(p, palette, 0)
}

// paintRobot paints the robot with a hub in each cell, for it to turn about.
func paintRobot(p pen, palette *Palette, angle float64) {
	p.fill(roundedRect(robotLength, robotRadius, robotRadius).turned(angle), palette.Player)
	if p.unit < detailed {
		return
	}
	end, hub := polar(0.5, angle), ring(0.2, p.atLeast(1.5, 0.085))
	p.fill(stroke(0.07, end.times(0.32), end.times(-0.32)), faded(white(), 0.55))
	p.fill(hub.at(end).with(hub.at(end.times(-1))), white())
}

func (robotStyle) draw(f *frame) {
	f.drawRival()
	if track := f.scene.Track; track != nil && f.shows(Trail) {
		legs := track.player.readable(f.step)
		f.drawManoeuvres(track, legs.before(f.step), f.faint(f.palette.Player), f.faint(f.palette.Trails[0]))
		f.drawManoeuvres(track, legs.onward(f.step), f.palette.Player, f.palette.Trails[0])
		f.drawSeconds(track, legs.onward(f.step))
	}
	for _, ghost := range f.scene.Ghosts {
		f.drawGhost(midpointOf(ghost.Pose), f.palette.Goal)
		f.drawGhostKeys(ghost)
	}
	if f.summary.hasPose {
		f.drawRobot()
	}
}

func (f *frame) drawRobot() {
	pose := f.pose()
	at, angle := midpointOf(pose).vec(), vecOf(pose.B.Sub(pose.A)).angle()
	if m, moving := f.moving(); moving && m.IsTurn() {
		s := swingOf(pose, m)
		angle = s.from + s.sweep*f.progress
		at = s.pivot.plus(polar(0.5, angle))
	} else if moving {
		at = at.plus(heading(m.Dir).times(f.progress))
	}
	p := f.penAt(f.view.place(at))
	p.unit = max(f.view.Cell, 0.7*p.unit)
	paintRobot(p, f.palette, angle)
}

// swing is a turn: the free end goes round the pivot from one angle, by a quarter either way.
type swing struct {
	pivot       vec
	from, sweep float64
}

func swingOf(pose model.Pose, m model.Move) swing {
	pivot, end := pose.A, pose.B
	if m.Kind == model.TurnB {
		pivot, end = end, pivot
	}
	arm, to := vecOf(end.Sub(pivot)), heading(m.Dir)
	return swing{pivot: vecOf(pivot), from: arm.angle(), sweep: math.Copysign(quarterTurn, arm.x*to.y-arm.y*to.x)}
}

// turnVariant tells the eight turns apart: the move alone settles how the robot lay.
func turnVariant(m model.Move) uint8 { return uint8(m.Dir)<<1 | uint8(m.Kind-model.TurnA) }

// drawManoeuvres draws the line of the robot's middle, with a ghost on each side of a turn, at
// each corner and at the end, and the arc of each turn.
func (f *frame) drawManoeuvres(track *Track, legs legRange, colour, turning color.NRGBA) {
	p, l := &track.player, line{colour: colour, width: f.cells(0.07, 2)}
	if !f.largeCells() {
		f.drawLine(p, legs, l)
		return
	}
	turns := func(leg int) bool { return leg == track.Len() || track.moves[leg].IsTurn() }
	for leg := range p.legsNear(f.visible, legs) {
		if turns(leg) || turns(leg+1) || track.moves[leg].Dir != track.moves[leg+1].Dir {
			f.drawGhost(p.points[leg+1], faded(colour, 0.6))
		}
	}
	f.drawLine(p, legs, l)
	f.drawBends(track, legs, l)
	for leg := range p.legsNear(f.visible, legs) {
		if turns(leg) {
			f.drawSwing(track.Pose(leg), track.moves[leg], turning)
		} else if f.view.Cell >= 20*f.view.Scale {
			f.drawArrow(p, leg, l)
		}
	}
}

// drawBends fills the gaps that drawLine leaves at turns.
func (f *frame) drawBends(track *Track, legs legRange, l line) {
	if !f.largeCells() {
		return
	}
	for leg := range track.player.legsNear(f.visible, legs) {
		if m := track.moves[leg]; m.IsTurn() {
			s := swingOf(track.Pose(leg), m)
			key := spriteKey{figure: bendFigure, variant: turnVariant(m), unit: int32(f.view.Cell), width: int32(l.width), colour: l.colour}
			f.sprite(key, 2, func(p pen) { p.fill(bend(float64(l.width)/p.unit, 0.5, s.from, s.from+s.sweep), l.colour) }).
				stamp(f.dst, f.view.place(s.pivot.plus(vec{l.lane, l.lane})))
		}
	}
}

func (f *frame) drawSwing(pose model.Pose, m model.Move, colour color.NRGBA) {
	s := swingOf(pose, m)
	key := spriteKey{figure: swingFigure, variant: turnVariant(m), unit: int32(f.view.Cell), colour: colour}
	f.sprite(key, 3, func(p pen) {
		const radius = 1.05
		tip := s.from + 0.8*s.sweep
		p.fill(bend(p.atLeast(1.5, 0.05), radius, s.from+0.12*s.sweep, tip), colour)
		p.fill(arrowhead(p.atLeast(3, 0.12)).turned(tip+s.sweep).at(polar(radius, tip)), colour)
		p.fill(disc(p.atLeast(1.5, 0.07)), colour)
	}).stamp(f.dst, f.view.place(s.pivot))
}

func (f *frame) drawGhost(at midpoint, colour color.NRGBA) {
	standing := uint8(at.y & 1)
	key := spriteKey{figure: ghostFigure, variant: standing, unit: int32(max(f.view.Cell, 1)), colour: colour}
	f.sprite(key, 2, func(p pen) {
		angle := float64(standing) * quarterTurn
		p.fill(roundedRect(robotLength, robotRadius, robotRadius).turned(angle), faded(colour, 0.12))
		p.fill(roundedOutline(robotLength, robotRadius, robotRadius, p.atLeast(1, 0.025)).turned(angle), colour)
	}).stamp(f.dst, f.view.place(at.vec()))
}

// drawGhostKeys writes a ghost's keys on its free end, if they can be read.
func (f *frame) drawGhostKeys(ghost Ghost) {
	end := ghost.Pose.A
	if f.pose().Covers(end) {
		end = ghost.Pose.B
	}
	const letterWidth = 0.62 // of the font's size
	size := min(0.36*f.view.Cell, 0.66*f.view.Cell/(letterWidth*float64(max(len(ghost.Keys), 1))))
	if size >= (smallestText-1)*f.view.Scale {
		f.typeface(int(size)).write(f.dst, f.view.middle(end), ghost.Keys, f.palette.Goal)
	}
}

// drawSeconds numbers the poses to come, the soonest on top.
func (f *frame) drawSeconds(track *Track, legs legRange) {
	const most = 99
	if f.view.Cell < 28*f.view.Scale {
		return
	}
	for step := min(legs.to, legs.from+most); step > legs.from; step-- {
		f.drawBadge(f.onLane(track.player.points[step], 0), step, f.palette.Player, f.palette.Paper)
	}
}
