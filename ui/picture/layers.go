package picture

import (
	"image"
	"image/color"
	"iter"
	"strconv"

	"rockpool/model"
)

// cellsOf yields the cells of a block that are in view, with their boxes. Of those that share a
// pixel it yields the first.
func (s *sheet) cellsOf(block model.Rect) iter.Seq2[model.Cell, image.Rectangle] {
	return func(yield func(model.Cell, image.Rectangle) bool) {
		if block.Empty() {
			return
		}
		rows, cols := s.bandsIn(s.Board.Size, s.block(block).Intersect(s.dst.Rect))
		for _, row := range rows {
			for _, col := range cols {
				c := model.Cell{Row: max(row.first, block.Corner.Row), Col: max(col.first, block.Corner.Col)}
				if !yield(c, boxOf(row, col)) {
					return
				}
			}
		}
	}
}

func (s *sheet) tints() {
	for c, box := range s.cellsOf(s.Tints.Within) {
		if tint := s.Tints.At(c); tint.A > 0 {
			s.looks.tint(s.dst, box, tint)
		}
	}
}

// Numbers are written on the cells. Negative ones are not.
type Numbers struct {
	Layer[int]
	Plate color.NRGBA // tells them from the others of a scene
}

// numbers puts each of several layers in a corner of its own.
func (s *sheet) numbers() {
	if len(s.Numbers) == 1 && len(s.Route.Stops) == 0 {
		s.loneNumbers(s.Numbers[0])
		return
	}
	for place, layer := range s.Numbers {
		letters := s.letteringFor(layer, s.cell*26/100)
		if letters == nil || s.cell < 2*letters.plate("0").Y {
			continue
		}
		for c, box := range s.cellsOf(layer.Within) {
			if number := layer.At(c); number >= 0 {
				text := strconv.Itoa(number)
				letters.badge(s.dst, text, corner(box, letters.plate(text), place), layer.Plate)
			}
		}
	}
}

// corner is where something starts that lies at the top left of a box, its bottom right, top right or bottom left.
func corner(box image.Rectangle, size image.Point, place int) image.Point {
	far := box.Max.Sub(size).Sub(image.Pt(1, 1))
	corners := []image.Point{box.Min, far, {X: far.X, Y: box.Min.Y}, {X: box.Min.X, Y: far.Y}}
	return corners[place%len(corners)]
}

// letteringFor is nil if the longest number in view would not fit, or be too small to read.
func (s *sheet) letteringFor(layer Numbers, height int) *lettering {
	if s.cell < smallestText+3 {
		return nil
	}
	largest := 0
	for c := range s.cellsOf(layer.Within) {
		largest = max(largest, layer.At(c))
	}
	return s.fitting(strconv.Itoa(largest), max(smallestText, height), s.cell-3)
}

// loneNumbers stand in the middle of a blank cell, and in the corner of any other.
func (s *sheet) loneNumbers(layer Numbers) {
	plain := s.letteringFor(layer, s.cell*36/100)
	if plain == nil {
		return
	}
	small := s.lettering(max(smallestText, min(plain.height, s.cell*26/100)))
	onRoute := map[model.Cell]bool{}
	for _, c := range s.Route.Cells {
		if s.Route.Drawn && s.shown.Contains(c) {
			onRoute[c] = true
		}
	}
	for c, box := range s.cellsOf(layer.Within) {
		number := layer.At(c)
		text := strconv.Itoa(number)
		symbol := s.Board.At(c)
		l := s.looks.of(symbol)
		switch {
		case number < 0:
		case symbol != s.Spec.Blank() || l.lettered || inkOn(l.colour) != s.looks.contrast():
			small.badge(s.dst, text, box.Min.Sub(image.Pt(1, 1)), layer.Plate)
		case onRoute[c]:
			fill(s.dst, centred(plain.measure(text).Add(image.Pt(2, 0)), box), faded(s.looks.edge(), 225))
			plain.write(s.dst, text, box, s.looks.contrast())
		default:
			plain.write(s.dst, text, box, s.looks.contrast())
		}
	}
}
