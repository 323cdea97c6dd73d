package cases

import (
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rockpool/model"
	"rockpool/model/testset"
	"rockpool/solver/check"
	"rockpool/ui/kit"
	"rockpool/ui/picture"
	"rockpool/ui/workspace"
)

const (
	rowWidth  = 210
	rowHeight = 46
)

// row is one case in the list: thumbnail, name, size, answer and state.
type row struct {
	widget.BaseWidget
	pane  *Pane
	index int
	of    *testset.Case
	drawn image.Image // its thumbnail

	plate, dropMark             *canvas.Rectangle
	thumbnail                   *canvas.Raster
	name, detail, answer, state *kit.Caption
	narrowOnRelease             bool
}

func newRow(p *Pane) *row {
	r := &row{
		pane:     p,
		of:       &testset.Case{},
		plate:    kit.NewPlate(),
		dropMark: kit.NewPlate(),
		name:     kit.NewCaption(13),
		detail:   kit.NewCaption(11),
		answer:   kit.NewCaption(13).Bold().Aligned(fyne.TextAlignTrailing),
		state:    kit.NewCaption(11).Aligned(fyne.TextAlignTrailing),
	}
	r.thumbnail = kit.NewRaster(r.drawThumbnail)
	r.ExtendBaseWidget(r)
	return r
}

// drawThumbnail is called whenever the list is refreshed, mostly with nothing new to draw.
func (r *row) drawThumbnail(side, _ int) image.Image {
	if r.drawn == nil || r.drawn.Bounds().Dx() != side {
		r.drawn = r.pane.painter.Thumbnail(picture.Scene{Spec: r.of.Spec, Board: r.of.Input.First()}, side)
	}
	return r.drawn
}

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	const side = rowHeight - 6
	return widget.NewSimpleRenderer(kit.Placed(fyne.NewSize(rowWidth, rowHeight), func(size fyne.Size) {
		kit.Put(r.plate, 0, 0, size.Width, size.Height)
		kit.Put(r.thumbnail, 5, 3, side, side)
		kit.Put(r.name, side+12, 4, 0, 20)
		kit.Put(r.detail, side+12, 25, 0, 16)
		kit.Put(r.answer, 0, 4, size.Width-10, 20)
		kit.Put(r.state, 0, 25, size.Width-10, 16)
	}, r.plate, r.thumbnail, r.name, r.detail, r.answer, r.state, r.dropMark))
}

func (r *row) show(index int) {
	const room = rowWidth - rowHeight - 12
	p := r.pane
	c := p.Work.Selection.CaseAt(index)
	redraw := c.Spec != r.of.Spec || c.Input != r.of.Input
	r.index = index
	r.of = c
	if redraw {
		r.drawn = nil
		r.thumbnail.Refresh()
	}
	status := p.Work.StatusOf(c)
	state, colour := stateOf(status)
	r.answer.SetWithin(workspace.AnswerText(status), theme.ColorNameForeground, room/2)
	r.state.Set(p.Words.Get(state), colour)
	r.name.SetWithin(c.Label(), theme.ColorNameForeground, room-r.answer.Width())
	r.detail.SetWithin(r.details(), theme.ColorNamePlaceHolder, room-r.state.Width())
	kit.SetPlate(r.plate, p.Work.Selection.Chosen[c.ID], theme.ColorNameSelection)
	r.showDropMark()
}

// showDropMark draws a line above the row, or below the last.
func (r *row) showDropMark() {
	const thickness = 2
	dropAt := r.pane.dropAt
	below := dropAt > r.index && r.index == len(r.pane.Work.Selection.Rows)-1
	var top float32
	if below {
		top = rowHeight - thickness
	}
	kit.Put(r.dropMark, 0, top, r.Size().Width, thickness)
	kit.SetPlate(r.dropMark, dropAt == r.index || below, theme.ColorNamePrimary)
}

func (r *row) details() string {
	detail := ""
	if r.of.Spec != nil {
		detail = r.of.Input.First().Size.String()
	}
	if boards := len(r.of.Input.Boards()); boards > 1 {
		detail = r.pane.Words.Nums("cases.boards", boards)
	}
	if r.of.Sample {
		detail += " · " + r.pane.Words.Get("cases.sample")
	}
	subtasks := r.pane.Work.Subtasks.NamesOf(r.of)
	if len(subtasks) > 0 {
		detail += " · " + r.pane.Words.Say(model.List(subtasks))
	}
	if r.of.Group != "" && !slices.Contains(subtasks, model.Excerpt(r.of.Group)) {
		detail += " · " + string(model.Excerpt(r.of.Group))
	}
	return detail
}

func stateOf(s check.Status) (code string, colour fyne.ThemeColorName) {
	switch {
	case model.HasKind(s.Findings, model.Unreadable, model.BrokenRule):
		return "state.invalid", theme.ColorNameError
	case s.Waiting():
		return "state.pending", theme.ColorNamePlaceHolder
	case model.HasKind(s.Findings, model.Unsolved):
		return "state.failed", theme.ColorNameError
	case model.HasKind(s.Findings, model.WrongAnswer):
		return "state.answer", theme.ColorNameError
	case model.HasKind(s.Findings, model.Unpaired):
		return "state.unpaired", theme.ColorNameError
	case slices.ContainsFunc(s.Findings, func(f model.Finding) bool { return f.Is(check.ErrUnplaced) }):
		return "state.unplaced", theme.ColorNameError
	case model.HasKind(s.Findings, model.Subtask):
		return "state.group", theme.ColorNameError
	case model.HasKind(s.Findings, model.Layout):
		return "state.layout", theme.ColorNameWarning
	case len(s.Findings) > 0:
		return "state.duplicate", theme.ColorNameWarning
	}
	return "state.valid", theme.ColorNameSuccess
}

// MouseDown keeps a choice of several until the release, so that they can be dragged together.
func (r *row) MouseDown(e *desktop.MouseEvent) {
	amongChosen := r.pane.Work.Selection.Chosen[r.of.ID] && e.Modifier == 0
	r.narrowOnRelease = amongChosen && e.Button == desktop.MouseButtonPrimary
	if !amongChosen {
		r.pane.click(r.index, e.Modifier)
	}
}

func (r *row) MouseUp(*desktop.MouseEvent) {}

func (r *row) Tapped(*fyne.PointEvent) {
	if r.narrowOnRelease {
		r.pane.click(r.index, 0)
	}
}

func (r *row) TappedSecondary(e *fyne.PointEvent) { r.pane.showMenu(e.AbsolutePosition) }

func (r *row) Dragged(e *fyne.DragEvent) {
	rows := math.Round(float64(e.Position.Y / (rowHeight + theme.Padding())))
	r.pane.dragTo(r.index + int(rows))
}

func (r *row) DragEnd() { r.pane.drop() }
