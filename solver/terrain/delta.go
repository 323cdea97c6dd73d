package terrain

import (
	"math/rand/v2"
	"slices"

	"rockpool/model"
	"rockpool/model/edit"
)

// Delta forks corridors again and again, so that far more cells are equally far from the
// source than in the open. It returns those cells, which a search has in its queue at once.
func (l Land) Delta(rng *rand.Rand, size model.Size) (s model.Sketch, source model.Cell, front []model.Cell) {
	const edits = 6000
	s = model.Filled(size, l.Wall).Sketch()
	source = model.Cell{Row: size.Rows / 2, Col: size.Cols / 2}
	s.Put(source, l.Open)
	l.fork(s, source, model.Cell{Row: size.Rows / 4, Col: size.Cols / 4})
	r := l.newRipple(s, source)
	for range min(edits, 20*size.Area()) {
		at := rng.IntN(size.Area())
		if at != size.Index(source) && r.tryToggling(size.Cell(at)) {
			l.toggle(s, at)
		}
	}
	return s, source, r.widestCells()
}

// toggle opens a wall, or walls up an open cell.
func (l Land) toggle(s model.Sketch, at int) { s.Symbols[at] ^= byte(l.Open ^ l.Wall) }

// fork draws an H, and a smaller one at each of its tips.
func (l Land) fork(s model.Sketch, centre, reach model.Cell) {
	for _, sign := range [4]model.Cell{{Row: -1, Col: -1}, {Row: -1, Col: 1}, {Row: 1, Col: -1}, {Row: 1, Col: 1}} {
		tip := s.Clamp(centre.Plus(model.Cell{Row: sign.Row * reach.Row, Col: sign.Col * reach.Col}))
		bend := model.Cell{Row: centre.Row, Col: tip.Col}
		for _, c := range slices.Concat(edit.Line(centre, bend), edit.Line(bend, tip)) {
			s.Put(c, l.Open)
		}
		if min(reach.Row, reach.Col) > 2 { // any smaller, and they would touch
			l.fork(s, tip, model.Cell{Row: reach.Row / 2, Col: reach.Col / 2})
		}
	}
}
