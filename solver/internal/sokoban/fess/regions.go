package fess

import "gridwright/solver/internal/sokoban/board"

// countRegions returns the number of parts into which the boxes cut the floor. The fewer there
// are, the more pushes the keeper can choose from.
//
//	#######
//	#a $ b#    three regions; pushing the upper box
//	###$###    would join two of them
//	#  c  #
//
// Only a position that is expanded is counted so. For its moves it is enough to know how many
// regions touch the box before and after, which the carrier finds on its way.
func (t *toolkit) countRegions(p *board.Position) int {
	count := 1
	for t.shut.Subtract(p.Open, p.Reach); !t.shut.Empty(); t.shut.Subtract(t.shut, t.region) {
		t.direction.Fill(t.region, t.shut, t.shut.First())
		count++
	}
	return count
}
