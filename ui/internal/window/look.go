package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/events"
	"gridwright/ui/internal/studio/settings"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

// look keeps the theme in line with the settings, and the board's renderer in line with the theme.
type look struct {
	app      fyne.App
	theme    settings.Theme
	dark     bool
	palette  render.Palette
	renderer *render.Renderer
	scale    float32 // pixels to a unit
	watchers []func()
}

func newLook(app fyne.App, bus *events.Bus, s *settings.Settings) *look {
	l := &look{app: app, scale: 1}
	bus.On(events.Tools, func() { l.setTheme(s.Layout.Theme) })
	app.Settings().AddListener(func(fyne.Settings) { l.update(l.scale) })
	return l
}

func (l *look) setTheme(choice settings.Theme) {
	if choice == l.theme && l.renderer != nil {
		return
	}
	l.theme = choice
	variants := map[settings.Theme]*fyne.ThemeVariant{settings.LightTheme: new(theme.VariantLight), settings.DarkTheme: new(theme.VariantDark)}
	l.app.Settings().SetTheme(parts.Theme{Variant: variants[choice]})
	l.update(l.scale)
}

// update tells the watchers if the colours or the scale have changed.
func (l *look) update(scale float32) {
	if l.renderer != nil && l.dark == parts.Dark() && l.scale == scale {
		return
	}
	l.dark, l.scale, l.palette = parts.Dark(), scale, render.Light()
	if l.dark {
		l.palette = render.Dark()
	}
	l.renderer = render.New(l.palette)
	for _, watcher := range l.watchers {
		watcher()
	}
}

// watch calls redraw now, and whenever pictures need to be drawn again.
func (l *look) watch(redraw func()) {
	l.watchers = append(l.watchers, redraw)
	redraw()
}

func (l *look) pixels(units float32) int { return int(units*l.scale + 0.5) }

// toneLook is how a tone is shown: by shape as well as by colour.
type toneLook struct {
	glyph      parts.Glyph
	color      fyne.ThemeColorName
	importance widget.Importance
}

func lookOf(tone words.Tone) toneLook {
	return [...]toneLook{
		words.Neutral:  {importance: widget.LowImportance},
		words.Good:     {parts.GlyphTick, theme.ColorNameSuccess, widget.SuccessImportance},
		words.Doubtful: {parts.GlyphWarning, theme.ColorNameWarning, widget.WarningImportance},
		words.Bad:      {parts.GlyphCross, theme.ColorNameError, widget.DangerImportance},
	}[tone]
}

// tonedText is a line of news, led by the icon of its tone.
type tonedText struct {
	view *fyne.Container
	icon *parts.Icon
	text *parts.Text
}

func newTonedText(style parts.TextStyle) *tonedText {
	t := &tonedText{icon: parts.NewIcon(14), text: parts.NewText("", style)}
	t.view = parts.Across(4, t.icon, parts.Stretch(t.text))
	return t
}

func (t *tonedText) set(tone words.Tone, text string) {
	look := lookOf(tone)
	t.icon.Set(look.glyph, look.color)
	t.text.SetImportance(look.importance)
	t.text.Set(text)
	parts.Rearrange(t.view)
}
