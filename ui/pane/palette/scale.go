package palette

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"rockpool/model"
	"rockpool/model/format"
	"rockpool/ui/kit"
)

// scale shows the colours of a range, with a thumb that a click or a drag moves.
type scale struct {
	widget.BaseWidget
	palette *Pane
	choose  func(model.Symbol)
	colours *canvas.Raster
	thumb   *canvas.Rectangle

	spec   *format.Spec
	tile   format.Tile
	symbol model.Symbol
}

const (
	scaleHeight = 22
	thumbWidth  = 6
)

func newScale(p *Pane, choose func(model.Symbol)) *scale {
	s := &scale{palette: p, choose: choose, thumb: canvas.NewRectangle(color.White)}
	s.thumb.StrokeColor = color.Black
	s.thumb.StrokeWidth = 1
	s.thumb.CornerRadius = 2
	s.colours = kit.NewRaster(s.draw)
	s.ExtendBaseWidget(s)
	return s
}

func (s *scale) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(kit.Placed(fyne.NewSize(0, scaleHeight), func(size fyne.Size) {
		kit.Put(s.colours, 0, 3, size.Width, size.Height-6)
		s.placeThumb()
	}, s.colours, s.thumb))
}

func (s *scale) draw(width, _ int) image.Image {
	const sampleSide = 3 // too small for a value to be written on it
	strip := image.NewRGBA(image.Rect(0, 0, width, 1))
	if s.spec == nil {
		return strip
	}
	for x := range width {
		sample := s.palette.tile(s.spec, s.symbolAt(float64(x)/float64(width)), sampleSide)
		strip.Set(x, 0, sample.At(1, 1))
	}
	return strip
}

func (s *scale) count() float64 { return float64(s.tile.Last-s.tile.Symbol) + 1 }

// symbolAt takes a share of the width.
func (s *scale) symbolAt(share float64) model.Symbol {
	return s.tile.Symbol + model.Symbol(max(0, min(math.Floor(share*s.count()), s.count()-1)))
}

func (s *scale) placeThumb() {
	share := (float64(s.symbol-s.tile.Symbol) + 0.5) / s.count()
	kit.Put(s.thumb, float32(share)*s.Size().Width-thumbWidth/2, 0, thumbWidth, scaleHeight)
}

func (s *scale) show(tile format.Tile, symbol model.Symbol) (changed bool) {
	sameRange := s.spec == s.palette.spec && s.tile.Symbol == tile.Symbol
	if sameRange && s.symbol == symbol {
		return false
	}
	s.spec = s.palette.spec
	s.tile = tile
	s.symbol = symbol
	s.placeThumb()
	if !sameRange {
		s.colours.Refresh()
	}
	return true
}

func (s *scale) Tapped(e *fyne.PointEvent) {
	s.palette.FocusBoard()
	s.choose(s.symbolAt(float64(e.Position.X / s.Size().Width)))
}

func (s *scale) Dragged(e *fyne.DragEvent) { s.Tapped(&e.PointEvent) }

func (s *scale) DragEnd() {}
