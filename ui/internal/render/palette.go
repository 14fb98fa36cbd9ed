package render

import "image/color"

// Palette is the colours of a theme.
type Palette struct {
	Backdrop color.NRGBA // round the board
	Floor    color.NRGBA
	Outside  color.NRGBA // floor beyond a closed wall
	GridLine color.NRGBA // translucent
	Mortar   color.NRGBA // between walls
	Wall     color.NRGBA
	Byte     color.NRGBA

	Box, BoxEdge       color.NRGBA
	Placed, PlacedEdge color.NRGBA // a box on a target
	Goal               color.NRGBA
	Player             color.NRGBA // and its route
	Rival              color.NRGBA
	Highlight          color.NRGBA // the one box, of many, whose trail is shown; unlike any piece
	Trouble            color.NRGBA
	Searched           color.NRGBA // a search, and what it has proved forced
	Muted              color.NRGBA // decoration and coordinates
	Ink, Paper         color.NRGBA // text, and what contrasts with it

	Trails  [12]color.NRGBA // one for each box, in rotation
	Heat    [3]color.NRGBA  // near, middling and far
	effects [Unknown + 1]color.NRGBA
}

// Light returns the palette for a light theme.
func Light() Palette {
	return Palette{
		Backdrop: rgb(0xe9ecf1), Floor: rgb(0xfbfaf7), Outside: rgb(0xe3e7ed), GridLine: faded(rgb(0x3c4657), 0.09),
		Mortar: rgb(0x3c4657), Wall: rgb(0x4a5568), Byte: rgb(0x77839b),
		Box: rgb(0xe3a455), BoxEdge: rgb(0x9a6320), Placed: rgb(0x7cc68d), PlacedEdge: rgb(0x166534),
		Goal: rgb(0x15803d), Player: rgb(0x2563eb), Rival: rgb(0xc026d3), Trouble: rgb(0xdc2626),
		Highlight: rgb(0xd61f69), Searched: rgb(0x8b5cf6), Muted: rgb(0x737c8c), Ink: rgb(0x1b2130), Paper: rgb(0xffffff),
		Trails: [...]color.NRGBA{
			rgb(0xc2610a), rgb(0x0d8a80), rgb(0x7c3aed), rgb(0xdb2777),
			rgb(0x5b8a0e), rgb(0x0b7fbf), rgb(0x8a5a3c), rgb(0x4b4fa6),
			rgb(0xb91c1c), rgb(0x94800a), rgb(0xa21caf), rgb(0x3d5a63),
		},
		Heat: [...]color.NRGBA{rgb(0xfacc15), rgb(0x14b8a6), rgb(0x6d4aed)},
		effects: [...]color.NRGBA{
			Pending: rgb(0xb4bac6), NoEffect: rgb(0xfbfaf7), Longer: rgb(0xd97706), Shorter: rgb(0x0891b2),
			Blocks: rgb(0xdc2626), Unblocks: rgb(0x16a34a), Unknown: rgb(0x737c8c),
		},
	}
}

// Dark returns the palette for a dark theme.
func Dark() Palette {
	return Palette{
		Backdrop: rgb(0x111317), Floor: rgb(0x2f3543), Outside: rgb(0x131519), GridLine: faded(rgb(0xc8d2e6), 0.06),
		Mortar: rgb(0x57627b), Wall: rgb(0x66728e), Byte: rgb(0x66728e),
		Box: rgb(0xe0a050), BoxEdge: rgb(0x8a5618), Placed: rgb(0x62c584), PlacedEdge: rgb(0x14602f),
		Goal: rgb(0x4ade80), Player: rgb(0x4f9cff), Rival: rgb(0xe879f9), Trouble: rgb(0xff5c5c),
		Highlight: rgb(0xff7eb3), Searched: rgb(0xa78bfa), Muted: rgb(0x8d96a8), Ink: rgb(0xf3f5f9), Paper: rgb(0x14171d),
		Trails: [...]color.NRGBA{
			rgb(0xf6a23c), rgb(0x2dd4bf), rgb(0xb197fc), rgb(0xf783b9),
			rgb(0xa3d94a), rgb(0x56c2f7), rgb(0xd4ab8c), rgb(0xf2de5c),
			rgb(0xff7b6b), rgb(0xc9d4e6), rgb(0xe36cf0), rgb(0x8fa3ff),
		},
		Heat: [...]color.NRGBA{rgb(0xfacc15), rgb(0x14b8a6), rgb(0x8b6cff)},
		effects: [...]color.NRGBA{
			Pending: rgb(0x5d667a), NoEffect: rgb(0x2f3543), Longer: rgb(0xfbb03c), Shorter: rgb(0x22d3ee),
			Blocks: rgb(0xff5c5c), Unblocks: rgb(0x4ade80), Unknown: rgb(0x8d96a8),
		},
	}
}

// Effect returns the colour that stands for an effect. [Renderer.EffectIcon] has its shape too.
func (p Palette) Effect(effect Effect) color.NRGBA { return p.effects[min(effect, Unknown)] }

// heat returns the colour that is this fraction of the way from near to far.
func (p Palette) heat(fraction float64) color.NRGBA {
	if fraction < 0.5 {
		return mix(p.Heat[0], p.Heat[1], 2*fraction)
	}
	return mix(p.Heat[1], p.Heat[2], 2*fraction-1)
}

func white() color.NRGBA { return rgb(0xffffff) }

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A)*opacity + 0.5)
	return c
}

// mix returns the colour that is this fraction of the way from one to another.
func mix(from, to color.NRGBA, fraction float64) color.NRGBA {
	between := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*fraction + 0.5) }
	return color.NRGBA{R: between(from.R, to.R), G: between(from.G, to.G), B: between(from.B, to.B), A: between(from.A, to.A)}
}
