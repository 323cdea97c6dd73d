package picture

import (
	"cmp"
	"image"
	"image/color"

	"rockpool/model"
	"rockpool/solver"
)

// markStyle is a tint and an outline, so that colour is never the only sign of a role.
type markStyle struct {
	tint, outline color.NRGBA
	darkTint      color.NRGBA // if it differs
	weight        int
}

var markStyles = [...]markStyle{
	solver.Target:    {outline: rgb(0xe21c3c), weight: 2},
	solver.Candidate: {tint: faded(rgb(0xffc800), 70), outline: rgb(0xeb9600), weight: 2},
	solver.Wanted:    {tint: faded(rgb(0x28c85a), 45), outline: rgb(0x149646), weight: 1},
	solver.Passable:  {tint: faded(rgb(0xd5edf5), 130), darkTint: faded(rgb(0x6c8798), 110)},
	solver.Blocked:   {tint: faded(rgb(0x141c2c), 115), darkTint: faded(rgb(0x04060a), 165)},
	solver.Reached:   {tint: faded(rgb(0xffa01e), 95)},
	solver.Faulty:    {tint: faded(rgb(0xff1e1e), 70), outline: rgb(0xdc1414), weight: 2},
}

// marks keep an outline large enough to be found, however small its cell.
func (s *sheet) marks() {
	least := 7 * s.hairline()
	var last image.Rectangle
	var lastRole solver.Role
	for _, mark := range s.Marks {
		if !s.shown.Contains(mark.Cell) {
			continue
		}
		box := s.Box(mark.Cell)
		if box == last && mark.Role == lastRole {
			continue
		}
		last = box
		lastRole = mark.Role
		s.looks.mark(s.dst, box, mark.Role, least)
	}
}

// mark gives its outline a least side.
func (all *looks) mark(dst *image.RGBA, box image.Rectangle, role solver.Role, least int) {
	style := &markStyles[role]
	tint := style.tint
	if all.dark {
		tint = cmp.Or(style.darkTint, tint)
	}
	if tint.A > 0 {
		fill(dst, box, tint)
	}
	if style.weight > 0 {
		frame(dst, atLeast(least, box), style.weight*max(1, box.Dx()/28), style.outline)
	}
}

// beacons ring the unique tiles where cells are so small that one is hard to find.
// A thumbnail has no room for rings, and gets dots.
func (s *sheet) beacons() {
	const ringedBelow, usualGutter, mostOfOneTile = 16, 22, 100
	if s.cell >= smallestDrawn && s.cell*usualGutter >= ringedBelow*s.Gutter {
		return
	}
	for _, symbol := range s.Spec.UniqueSymbols() {
		found := 0
		for c := range s.Board.Find(symbol) {
			s.beacon(c, symbol)
			found++
			if found == mostOfOneTile {
				break
			}
		}
	}
	if s.Hero.Symbol != 0 {
		s.beacon(s.Hero.Cell, s.Hero.Symbol)
	}
}

func (s *sheet) beacon(c model.Cell, symbol model.Symbol) {
	width := s.hairline()
	box := s.Box(c)
	if s.cell < smallestDrawn {
		box = atLeast(3*width, box)
		cover(s.dst, box, s.looks.of(symbol).colourOf(symbol))
	}
	if s.Gutter > 0 {
		frame(s.dst, box.Inset(-3*width), 3*width, white)
		frame(s.dst, box.Inset(-3*width), 2*width, ink)
	}
}
