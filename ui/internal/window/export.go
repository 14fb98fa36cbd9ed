package window

import (
	"context"
	"fmt"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwright/ui/internal/render"
	"gridwright/ui/internal/studio/jobs"
	"gridwright/ui/internal/window/parts"
	"gridwright/ui/internal/words"
)

const exportFormWidth, previewWidth, exportHeight = 330, 360, 270

// exportKind is one thing that the Export dialog writes. A new one is a method of
// [files.Exporter], a form in exportforms.go, and a row of [exportKinds].
type exportKind struct {
	title string
	form  func(*exportDialog) exportForm
}

func exportKinds() []exportKind {
	return []exportKind{
		{"Levels", newLevelsExport},
		{"Web Page", newPageExport},
		{"Picture", newPictureExport},
		{"Contact Sheet", newSheetExport},
		{"Animation", newAnimationExport},
		{"Test Cases", newCasesExport},
	}
}

// exportForm is the choices for one kind of export.
type exportForm struct {
	view fyne.CanvasObject
	// update is called at first and after each change. It fills in the dialog's note or preview,
	// and says why there is nothing to export, if that is so.
	update func() error
	export func()
}

// exportDialog asks what to export, before the chooser asks where.
type exportDialog struct {
	*shell
	sheet  *parts.Sheet
	holder *fyne.Container
	form   exportForm

	note    *parts.Text
	preview *fyne.Container
	work    *jobs.Scope // on the preview
	ticker
}

func (s *shell) showExport(kind int) {
	s.tab().Document.Commit()
	d := &exportDialog{shell: s, holder: parts.Column(0), note: parts.NewText("", parts.Muted|parts.Small|parts.Wrapped), preview: container.NewStack()}
	var titles []string
	for _, k := range exportKinds() {
		titles = append(titles, k.title)
	}
	var kinds *segments
	kinds = newSegments(kind, func() { d.show(kinds.chosen) }, titles...)
	d.sheet = &parts.Sheet{
		Title: "Export", Width: exportFormWidth + previewWidth + 16, Dismiss: "Cancel", OnClosed: d.clearPreview,
		Content: parts.Column(14, parts.Row(0, kinds.view), parts.Row(16,
			parts.Sized(exportFormWidth, exportHeight, parts.Column(12, d.holder, d.note)), parts.Sized(previewWidth, exportHeight, d.preview))),
		Answers: []parts.Answer{{Label: "Export…", Check: func() bool { return d.update() == nil }, Do: func() { d.form.export() }}},
	}
	s.sheets.Show(d.sheet)
	d.show(kind)
}

func (d *exportDialog) show(kind int) {
	d.canvas.Unfocus()
	d.form = exportKinds()[kind].form(d)
	d.holder.Objects = []fyne.CanvasObject{d.form.view}
	d.holder.Refresh()
	d.changed()
}

func (d *exportDialog) changed() { _ = d.update() } // which shows its own error

// update shows a refusal in the note's place, so that the dialog keeps its size.
func (d *exportDialog) update() error {
	d.clearPreview()
	d.note.Set("")
	d.note.SetImportance(widget.LowImportance)
	err := d.form.update()
	if err != nil {
		d.note.Set(words.Sentence(err.Error()))
		d.note.SetImportance(widget.DangerImportance)
	}
	d.sheet.EnableAnswers(err == nil)
	d.sheet.Accepts(nil) // which lays it out again
	return err
}

func (d *exportDialog) clearPreview() {
	d.work.End()
	d.tickWhile(false, nil)
	d.preview.RemoveAll()
	d.preview.Refresh()
}

// makePreview works in the background, and shows what the function that comes of it returns.
func (d *exportDialog) makePreview(work func(context.Context) func() fyne.CanvasObject) {
	d.work = d.tab().Scope.Child()
	d.work.Start(jobs.Light, func(ctx context.Context, _ jobs.Share) func() {
		build := work(ctx)
		return func() {
			d.preview.Add(build())
			d.preview.Refresh()
		}
	})
}

// previewAnimation plays an animation over and over. A still is one of no steps.
func (d *exportDialog) previewAnimation(speed float64, animate func(context.Context) (render.Animation, error)) {
	d.makePreview(func(ctx context.Context) func() fyne.CanvasObject {
		animation, err := animate(ctx)
		return func() fyne.CanvasObject {
			if err != nil {
				return parts.NewText(words.Sentence(err.Error()), parts.Muted|parts.Wrapped)
			}
			picture, steps := d.newScenePicture(fyne.Size{}), float64(animation.Steps)
			scene, _ := animation.At(0)
			picture.show(scene)
			shown, step := 0.0, 0.0
			d.tickWhile(steps > 0, func(elapsed time.Duration) {
				step += elapsed.Seconds() * speed * max(1/animation.Pace.Seconds(), steps/animation.Longest.Seconds())
				step = math.Mod(step, steps+1)
				if whole := math.Floor(step); whole != shown {
					scene, _ := animation.At(whole)
					picture.show(scene)
					shown = whole
				}
			})
			return picture.raster
		}
	})
}

// levelChoice asks which levels to export. It starts at those selected, if there are several.
func (d *exportDialog) levelChoice() (view fyne.CanvasObject, indexes func() []int) {
	list, first, some := d.pack(), 0, "This level"
	if chosen := len(list.Chosen.Indexes()); chosen > 1 {
		first, some = 1, fmt.Sprintf("The %d selected", chosen)
	}
	which := newSegments(first, d.changed, "All "+words.Levels(list.Count()), some)
	view = labelledSegments("Levels", which)
	parts.ShowIf(view, list.Count() > 1)
	return view, func() []int {
		if which.chosen == 1 {
			return list.Chosen.Indexes()
		}
		return list.All()
	}
}

func labelledSegments(caption string, s *segments) fyne.CanvasObject {
	return parts.Labelled(caption, parts.Row(0, s.view))
}
