package cases

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"rockpool/model"
	"rockpool/ui/kit"
)

// MouseDown keeps a choice of several until the release, so that they can be dragged together.
func (r *row) MouseDown(e *desktop.MouseEvent) {
	if r.heading != nil {
		return
	}
	amongChosen := r.pane.Work.Selection.Chosen[r.of.ID] && e.Modifier == 0
	r.narrowOnRelease = amongChosen && e.Button == desktop.MouseButtonPrimary
	if !amongChosen {
		r.pane.click(r.index, e.Modifier)
	}
}

func (r *row) MouseUp(*desktop.MouseEvent) {}

func (r *row) Tapped(*fyne.PointEvent) {
	if r.heading != nil {
		r.pane.FocusBoard()
		r.pane.Work.Listing.ToggleFold(*r.heading)
	} else if r.narrowOnRelease {
		r.pane.click(r.index, 0)
	}
}

func (r *row) TappedSecondary(e *fyne.PointEvent) {
	if r.heading == nil {
		r.pane.showMenu(e.AbsolutePosition)
	}
}

// MouseIn puts the whole name, and the start of the note, in the status bar.
func (r *row) MouseIn(*desktop.MouseEvent) {
	const mostLetters = 120
	hint := model.Plain(r.of.Label())
	if r.of.Note != "" {
		hint = model.Say("cases.hint", hint, model.Text(kit.Opening(r.of.Note, 1, mostLetters)))
	}
	if r.heading == nil {
		r.pane.Point(hint)
	}
}

func (r *row) MouseMoved(*desktop.MouseEvent) {}

func (r *row) MouseOut() { r.pane.Point(model.Message{}) }

func (r *row) Dragged(e *fyne.DragEvent) {
	rows := math.Round(float64(e.Position.Y / (rowHeight + theme.Padding())))
	if r.heading == nil {
		r.pane.dragTo(r.index + int(rows))
	}
}

func (r *row) DragEnd() { r.pane.drop() }
