// Package parts holds the window's theme and its small widgets. It knows nothing of puzzles.
package parts

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Colours that the theme adds to Fyne's.
const (
	ColorBar      fyne.ThemeColorName = "bar"      // the strips beside the board
	ColorSelected fyne.ThemeColorName = "selected" // behind a chosen tool or row
)

// Text sizes that the theme adds to Fyne's.
const (
	SizeHeadline fyne.ThemeSizeName = "headline"
	SizeSmall    fyne.ThemeSizeName = "small"
)

// Theme is the window's colours and sizes. It follows the system's light or dark unless Variant is set.
type Theme struct{ Variant *fyne.ThemeVariant }

// Color implements [fyne.Theme].
func (t Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	if t.Variant != nil {
		variant = *t.Variant
	}
	light, dark, ours := ownColor(name)
	if !ours {
		return theme.DefaultTheme().Color(name, variant)
	}
	chosen := rgba(dark)
	if variant == theme.VariantLight {
		chosen = rgba(light)
	}
	if name == theme.ColorNameForeground {
		return legibleInMenus(chosen)
	}
	return chosen
}

// legibleInMenus works round how Fyne dims the keys in a menu: it keeps the low byte of 95% of the
// 16-bit alpha, which for an opaque colour is all but invisible. This alpha, as good as opaque,
// comes out at about two thirds.
func legibleInMenus(c color.NRGBA) color.Color {
	const widen, alpha = 0x101, 0xff76
	return color.RGBA64{R: uint16(c.R) * widen, G: uint16(c.G) * widen, B: uint16(c.B) * widen, A: alpha}
}

func ownColor(name fyne.ThemeColorName) (light, dark uint32, ours bool) {
	switch name {
	case theme.ColorNameBackground:
		return 0xf5f6f8ff, 0x1e222aff, true
	case ColorBar, theme.ColorNameInputBackground:
		return 0xffffffff, 0x171a21ff, true
	case theme.ColorNameMenuBackground:
		return 0xffffffff, 0x303744ff, true
	case theme.ColorNameOverlayBackground:
		return 0xfbfbfcff, 0x252a34ff, true
	case theme.ColorNameButton, theme.ColorNameDisabledButton:
		return 0xe7eaefff, 0x2f3541ff, true
	case ColorSelected:
		return 0xe0eafdff, 0x23344fff, true
	case theme.ColorNameSeparator:
		return 0xdfe3e9ff, 0x2e3440ff, true
	case theme.ColorNameInputBorder:
		return 0xc9cfd9ff, 0x414959ff, true
	case theme.ColorNameForeground:
		return 0x1c2230ff, 0xe6e9efff, true
	case theme.ColorNameDisabled, theme.ColorNamePlaceHolder:
		return 0x687284ff, 0x929bacff, true
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return 0x2563ebff, 0x3d8bf5ff, true
	case theme.ColorNameForegroundOnPrimary, theme.ColorNameForegroundOnError:
		return 0xffffffff, 0xffffffff, true
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return 0x2563eb38, 0x4d9bff50, true
	case theme.ColorNameHover:
		return 0x1c223014, 0xffffff14, true
	case theme.ColorNameSuccess:
		return 0x15803dff, 0x4ade80ff, true
	case theme.ColorNameWarning:
		return 0xb45309ff, 0xfbbf24ff, true
	case theme.ColorNameError:
		return 0xd92626ff, 0xf76464ff, true
	case theme.ColorNameScrollBar:
		return 0x1c223040, 0xffffff40, true
	case theme.ColorNameShadow:
		return 0x1c223030, 0x00000070, true
	default:
		return 0, 0, false
	}
}

func rgba(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 24), G: uint8(hex >> 16), B: uint8(hex >> 8), A: uint8(hex)}
}

// Font implements [fyne.Theme].
func (Theme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

// Icon implements [fyne.Theme].
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements [fyne.Theme].
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return 13
	case SizeSmall:
		return 12
	case SizeHeadline:
		return 28
	case theme.SizeNameSubHeadingText:
		return 16
	case theme.SizeNameInnerPadding:
		return 6
	case theme.SizeNameLineSpacing:
		return 2
	case theme.SizeNameInputRadius, theme.SizeNameSelectionRadius:
		return 6
	case theme.SizeNameScrollBar:
		return 10
	default:
		return theme.DefaultTheme().Size(name)
	}
}

// Dark reports whether the theme in use is a dark one.
func Dark() bool {
	red, _, _, _ := theme.Color(theme.ColorNameBackground).RGBA()
	return red < 0x8000
}
