package strength

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rockpool/ui/grid"
	"rockpool/ui/kit"
)

// row draws a line.
type row struct {
	widget.BaseWidget
	pane *Pane
	line line

	plate                 *canvas.Rectangle
	title, figure, detail *kit.Caption
	strip                 *canvas.Raster
	button                *widget.Button
}

const (
	stripTop   = 22
	stripPitch = 14 // the widest that a case's column gets
	rowMargin  = 8
	buttonRoom = 98
	figureRoom = 30
)

func newRow(p *Pane) *row {
	r := &row{
		pane:   p,
		plate:  kit.NewPlate(),
		title:  kit.NewCaption(13),
		figure: kit.NewCaption(12).Aligned(fyne.TextAlignTrailing),
		detail: kit.NewCaption(11),
	}
	r.strip = kit.NewRaster(r.drawStrip)
	r.button = widget.NewButton("", func() { r.line.pressed() })
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	parts := kit.Placed(fyne.NewSize(200, 36), r.place, r.plate, r.title, r.figure, r.detail, r.strip, r.button)
	return widget.NewSimpleRenderer(parts)
}

func (r *row) place(size fyne.Size) {
	room := size.Width - 2*rowMargin
	titleRoom := room - figureRoom
	if r.line.pressed != nil {
		room -= buttonRoom
		titleRoom = room
	}
	top := float32(2)
	if r.line.detail == "" && !r.strip.Visible() {
		top = 9
	}
	colour := theme.ColorNameForeground
	if r.line.gap {
		colour = theme.ColorNameError
	}
	r.title.Text.TextStyle.Bold = r.line.heading
	r.title.SetWithin(r.line.title, colour, titleRoom)
	kit.Put(r.plate, 0, 2, size.Width, size.Height-4)
	kit.Put(r.title, rowMargin, top, 0, 18)
	kit.Put(r.figure, 0, top, size.Width-rowMargin, 18)
	kit.Put(r.detail, rowMargin, stripTop-2, 0, 15)
	kit.Put(r.strip, rowMargin, stripTop, room, 10)
	kit.Put(r.button, size.Width-buttonRoom-rowMargin+4, 4, buttonRoom-4, 28)
}

func (r *row) show(l line) {
	r.line = l
	kit.SetPlate(r.plate, l.heading, theme.ColorNameButton)
	r.figure.Set(l.figure, theme.ColorNamePlaceHolder)
	r.detail.Set(l.detail, theme.ColorNamePlaceHolder)
	kit.SetVisible(r.strip, l.report != nil || l.share > 0)
	kit.SetVisible(r.button, l.pressed != nil)
	if r.button.Text != l.button {
		r.button.SetText(l.button)
	}
	r.place(r.Size())
	r.strip.Refresh()
}

// span is how much of the strip's width the cases' columns take.
func (r *row) span() float32 {
	return min(1, stripPitch*float32(len(r.line.report.Cases))/r.strip.Size().Width)
}

func (r *row) drawStrip(width, height int) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	bar := func(from, to int, name fyne.ThemeColorName) {
		box := image.Rect(from, 0, max(to, from+1), height)
		draw.Draw(img, box, image.NewUniform(grid.ThemeColour(name)), image.Point{}, draw.Src)
	}
	report := r.line.report
	if report == nil {
		bar(0, int(r.line.share*float64(width)), theme.ColorNamePrimary)
		return img
	}
	cases := len(report.Cases)
	used := int(r.span() * float32(width))
	gap := min(2, used/max(cases, 1)/4)
	for _, met := range []bool{false, true} { // where columns share a pixel, a catch wins
		for i := range report.Cases {
			if report.Meets(i, r.line.goal) == met {
				bar(i*used/cases, (i+1)*used/cases-gap, columnColour(met, report.Cases[i].ID == r.pane.listed.current.ID))
			}
		}
	}
	return img
}

func columnColour(met, current bool) fyne.ThemeColorName {
	switch {
	case met && current:
		return theme.ColorNameForeground
	case met:
		return theme.ColorNamePrimary
	case current:
		return theme.ColorNameInputBorder
	}
	return theme.ColorNameButton
}

func (r *row) Tapped(e *fyne.PointEvent) {
	l := r.line
	defer r.pane.explain(l.about)
	if l.report != nil && !l.gap && e.Position.Y >= stripTop-2 {
		if share := (e.Position.X - rowMargin) / r.strip.Size().Width / r.span(); share < 1 {
			r.pane.showMeeting(l.report, l.goal, int(share*float32(len(l.report.Cases))))
			return
		}
	}
	if l.tapped != nil {
		l.tapped()
	}
}

func (r *row) MouseIn(*desktop.MouseEvent)    { r.pane.explain(r.line.about) }
func (r *row) MouseMoved(*desktop.MouseEvent) {}
func (r *row) MouseOut()                      {}
