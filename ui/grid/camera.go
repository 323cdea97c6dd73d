package grid

import (
	"image"
	"math"

	"fyne.io/fyne/v2"

	"rockpool/model"
	"rockpool/ui/picture"
)

// The sizes of cells and rulers, in Fyne's units.
const (
	gutter      = 22
	largestCell = 280
)

// camera is which part of the board is in view. The zero value shows all of it. It counts in
// pixels, as Fyne's float32 units are too coarse for a million columns.
type camera struct {
	cell float64     // the side that zooming has asked for; 0 fits the board
	pan  image.Point // of the board's middle from the room's
}

// scale is the number of pixels to one of Fyne's units.
func (g *Grid) scale() float64 {
	const far = 1000
	if c := fyne.CurrentApp().Driver().CanvasForObject(g); c != nil {
		x, _ := c.PixelCoordinateForPosition(fyne.NewPos(far, 0))
		return float64(x) / far
	}
	return 1
}

func (g *Grid) pixels(units float32) int { return int(math.Round(float64(units) * g.scale())) }

func (g *Grid) pixel(v fyne.Vector2) image.Point {
	x, y := v.Components()
	return image.Pt(g.pixels(x), g.pixels(y))
}

func (g *Grid) room() image.Rectangle {
	return picture.Room(g.scene.Board.Size, g.pixel(g.Size()), g.pixels(gutter))
}

func (g *Grid) fittedCell() float64 {
	return min(picture.FittingCell(g.scene.Board.Size, g.room().Size()), largestCell*g.scale())
}

func (g *Grid) view() picture.View {
	size := g.scene.Board.Size
	if size.Area() == 0 {
		return picture.Scaled(size, 1)
	}
	room := g.room()
	view := picture.Scaled(size, max(g.camera.cell, g.fittedCell()))
	view.Gutter = g.pixels(gutter)
	view.Origin = room.Min.Add(room.Size().Sub(view.Extent(size)).Div(2)).Add(g.camera.pan)
	return view
}

// CellAt is the cell under a position in the widget, which may lie off the board.
func (g *Grid) CellAt(p fyne.Position) model.Cell { return g.view().CellAt(g.pixel(p)) }

// CentreOf is the position of a cell's middle.
func (g *Grid) CentreOf(c model.Cell) fyne.Position {
	box := g.view().Box(c)
	middle := box.Min.Add(box.Size().Div(2))
	return fyne.NewPos(float32(float64(middle.X)/g.scale()), float32(float64(middle.Y)/g.scale()))
}

// Zoom multiplies the cells' size, keeping what is under a position in place.
// The whole board in view is as far out as it goes.
func (g *Grid) Zoom(factor float64, around fyne.Position) {
	size := g.scene.Board.Size
	if size.Area() == 0 {
		return
	}
	before := g.view()
	fitted := g.fittedCell()
	g.camera.cell = min(max(g.camera.cell, fitted)*factor, largestCell*g.scale())
	if g.camera.cell <= fitted {
		g.camera = camera{}
	}
	after := g.view()
	fixed := g.pixel(around)
	from := before.Extent(size)
	to := after.Extent(size)
	offset := fixed.Sub(before.Origin)
	grown := image.Pt(offset.X*to.X/from.X, offset.Y*to.Y/from.Y)
	g.panBy(fixed.Sub(grown).Sub(after.Origin))
}

// Pan moves the board, as far as its edges allow.
func (g *Grid) Pan(by fyne.Vector2) { g.panBy(g.pixel(by)) }

func (g *Grid) panBy(by image.Point) {
	spare := g.view().Extent(g.scene.Board.Size).Sub(g.room().Size())
	limit := func(pan, spare int) int {
		if spare <= 0 {
			return 0
		}
		most := spare/2 + g.pixels(gutter/4)
		return max(-most, min(pan, most))
	}
	pan := g.camera.pan.Add(by)
	g.camera.pan = image.Pt(limit(pan.X, spare.X), limit(pan.Y, spare.Y))
	g.Refresh()
}

// Reveal pans just enough to bring a cell into view, with its neighbours.
func (g *Grid) Reveal(c model.Cell) {
	view := g.view()
	box := view.Box(c).Inset(-max(view.Cell(), view.Gutter) / 2)
	room := g.room()
	shift := func(from, to, least, most int) int { return max(0, least-from) - max(0, to-most) }
	g.panBy(image.Pt(
		shift(box.Min.X, box.Max.X, room.Min.X, room.Max.X),
		shift(box.Min.Y, box.Max.Y, room.Min.Y, room.Max.Y)))
}
