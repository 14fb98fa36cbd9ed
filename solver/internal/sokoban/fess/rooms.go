package fess

// links counts the ways between rooms that boxes have cut, although the floor is still in one piece.
//
//	#########
//	#   $   #    the keeper can still go round by the lower door,
//	#   #   #    but has lost a way
//	#       #
//	#########
//
// There is a way round each island of wall. Boxes that join two islands cut one, so there is no
// need to say what a room is.
type links struct {
	toolkit *toolkit
	cut     int // by the boxes other than the one carried
}

// linksCut prepares to count for the box that the carrier has just carried.
func (t *toolkit) linksCut() links {
	return links{toolkit: t, cut: t.wallIslands - t.carrier.Islands.Walls()}
}

// with returns the count with that box on a cell.
func (l links) with(cell int) int { return l.cut + l.toolkit.carrier.Islands.Bridges(cell) }
