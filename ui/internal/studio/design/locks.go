package design

import (
	"gridwright/model"
	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/editor"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/words"
)

// locks is the question under which strokes lock cells. The locks themselves are always drawn.
type locks struct{ editor *editor.Editor }

func (locks) Sync(*jobs.Scope)       {}
func (locks) Decorate(*render.Scene) {}

func (locks) Finding() words.Finding {
	return words.Finding{Heading: "Lock cells", Detail: "Click or drag to lock and unlock. Repair, Tidy and Generate leave locked cells alone."}
}

// press begins a gesture, which the editor carries on and ends.
func (l locks) press(at model.Point, secondary bool) { l.editor.PressLock(at, secondary) }

func (locks) release(_, _ model.Point) {}
func (locks) outlastsPicking() bool    { return false }
