package generate

import (
	"math/rand/v2"

	"rockpool/model"
	"rockpool/model/edit"
	"rockpool/model/format"
	"rockpool/solver"
)

// Twisted makes one coarse change, which is much the same at any size. It may break a rule.
func Twisted(spec *format.Spec, rng *rand.Rand, b model.Board) model.Board {
	d := drawer{spec}
	twists := []func(*rand.Rand, model.Board) model.Board{
		d.turned, d.sealed, d.sealed, d.barred, d.speckled, d.blotted, d.moved, d.moved, d.recast, d.framed,
	}
	if len(d.scales()) > 0 {
		twists = append(twists, d.rescaled, d.rescaled)
	}
	if len(spec.Fields) > 0 {
		twists = append(twists, d.revalued, d.revalued, d.revalued)
	}
	return solver.Pick(rng, twists...)(rng, b)
}

func (d drawer) turned(rng *rand.Rand, b model.Board) model.Board {
	if turned := edit.Turn(d.Spec, b, rng.IntN(edit.Symmetries)); turned.Size == b.Size {
		return turned
	}
	return edit.Turn(d.Spec, b, rng.IntN(edit.Symmetries/2))
}

// Obstacle is a symbol that is likely to be in the way.
func Obstacle(spec *format.Spec, rng *rand.Rand) model.Symbol { return drawer{spec}.obstacle(rng) }

func (d drawer) obstacle(rng *rand.Rand) model.Symbol {
	_, wall := d.roles(rng)
	return anySymbol(rng, solver.Pick(rng, wall, wall, solver.Pick(rng, d.common()...)))
}

// spot is where something may start or end: on a unique tile or a marker, or else at a landmark.
func (d drawer) spot(rng *rand.Rand, b model.Board) model.Cell {
	spots := []model.Cell{landmark(rng, b.Size)}
	for _, symbol := range d.UniqueSymbols() {
		at, _ := edit.Locate(d.Spec, b, symbol)
		spots = append(spots, at)
	}
	if len(spots) == 1 {
		spots = append(spots, b.Cell(b.Area()-1))
	}
	for _, marker := range d.Markers {
		if cells := d.MarkerCells(marker, b); len(cells) > 0 {
			spots = append(spots, b.Clamp(cells[0]))
		}
	}
	return solver.Pick(rng, spots...)
}

// sealed walls a spot in, so that a search for it must try all else.
func (d drawer) sealed(rng *rand.Rand, b model.Board) model.Board {
	at := d.spot(rng, b)
	reach := solver.Pick(rng, 1, 1, 2, 3)
	corner := at.Minus(model.Cell{Row: reach, Col: reach})
	around := model.Rect{Corner: corner, Size: model.Size{Rows: 2*reach + 1, Cols: 2*reach + 1}}
	return edit.PaintBlock(d.Spec, b, d.obstacle(rng), around.Within(b.Size)).With(b.At(at), at)
}

// barred lays a wall across the board, with a gap or none.
func (d drawer) barred(rng *rand.Rand, b model.Board) model.Board {
	at := landmark(rng, b.Size)
	thickness := solver.Pick(rng, 1, 1, 2)
	bar := solver.Pick(rng,
		model.Rect{Corner: model.Cell{Row: at.Row}, Size: model.Size{Rows: thickness, Cols: b.Cols}},
		model.Rect{Corner: model.Cell{Col: at.Col}, Size: model.Size{Rows: b.Rows, Cols: thickness}},
	).Within(b.Size)
	barred := edit.PaintBlock(d.Spec, b, d.obstacle(rng), bar)
	if gap := solver.Pick(rng, bar.Corner, bar.Last(), at); rng.IntN(2) == 0 {
		return barred.With(b.At(gap), gap)
	}
	return barred
}

func (d drawer) framed(rng *rand.Rand, b model.Board) model.Board {
	symbol := d.obstacle(rng)
	last := b.Cell(b.Area() - 1)
	for _, corner := range []model.Cell{{Row: last.Row}, {Col: last.Col}} {
		b = edit.PaintBlock(d.Spec, b, symbol, model.Span(model.Cell{}, corner))
		b = edit.PaintBlock(d.Spec, b, symbol, model.Span(corner, last))
	}
	return b
}

// blotted paints one cell, or a block, in one symbol.
func (d drawer) blotted(rng *rand.Rand, b model.Board) model.Board {
	at := d.spot(rng, b)
	block := model.Span(at, solver.Pick(rng, at, landmark(rng, b.Size)))
	return edit.PaintBlock(d.Spec, b, anySymbol(rng, solver.Pick(rng, d.common()...)), block)
}

func (d drawer) speckled(rng *rand.Rand, b model.Board) model.Board {
	s := b.Sketch()
	d.strew(rng, s, solver.Pick(rng, d.common()...), solver.Pick(rng, 1, 2, 5, 10, 25))
	return s.Peek()
}

func (d drawer) strew(rng *rand.Rand, s model.Sketch, t format.Tile, percent int) {
	d.strewOver(rng, s, t, percent, func(index int) bool { return !d.IsUnique(s.Get(index)) })
}

func (drawer) strewOver(rng *rand.Rand, s model.Sketch, t format.Tile, percent int, free func(index int) bool) {
	symbol := palette(rng, t.Symbol, t.Last)
	for index := range s.Area() {
		if rng.IntN(100) < percent && free(index) {
			s.Set(index, symbol())
		}
	}
}

// moved puts a tile at a landmark. A common one is then mostly the only cell of its tile.
func (d drawer) moved(rng *rand.Rand, b model.Board) model.Board {
	t := solver.Pick(rng, d.Tiles...)
	if !t.Unique && rng.IntN(4) > 0 {
		b = Without(d.Spec, rng, b, t)
	}
	return edit.Paint(d.Spec, b, anySymbol(rng, t), landmark(rng, b.Size))
}

// Without gives another tile all the cells of one.
func Without(spec *format.Spec, rng *rand.Rand, b model.Board, t format.Tile) model.Board {
	other, wall := drawer{spec}.roles(rng)
	if other.Symbol == t.Symbol {
		other = wall
	}
	return mapped(b, func(symbol model.Symbol) model.Symbol {
		if t.Has(symbol) {
			return other.Symbol
		}
		return symbol
	})
}

// recast lets two tiles change roles.
func (d drawer) recast(rng *rand.Rand, b model.Board) model.Board {
	one := solver.Pick(rng, d.common()...)
	other := solver.Pick(rng, d.common()...)
	return mapped(b, func(symbol model.Symbol) model.Symbol {
		switch {
		case one.Has(symbol):
			return min(other.Symbol+symbol-one.Symbol, other.Last)
		case other.Has(symbol):
			return min(one.Symbol+symbol-other.Symbol, one.Last)
		}
		return symbol
	})
}

// rescaled turns a range upside down, makes it coarser, or moves it to one end of its bounds.
func (d drawer) rescaled(rng *rand.Rand, b model.Board) model.Board {
	t := solver.Pick(rng, d.scales()...)
	lowest, highest := t.Last, t.Symbol
	for index := range b.Area() {
		if symbol := b.Get(index); t.Has(symbol) {
			lowest = min(lowest, symbol)
			highest = max(highest, symbol)
		}
	}
	steps := int64(solver.Pick(rng, 2, 3, 5, 10))
	change := solver.Pick(rng,
		func(s model.Symbol) model.Symbol { return t.Last - (s - t.Symbol) },
		func(s model.Symbol) model.Symbol { return s + (t.Last - highest) },
		func(s model.Symbol) model.Symbol { return s - (lowest - t.Symbol) },
		func(s model.Symbol) model.Symbol {
			return min(t.Last, t.Symbol+model.Symbol(int64(s-lowest)*steps/int64(highest-lowest+1)))
		},
	)
	return mapped(b, func(symbol model.Symbol) model.Symbol {
		if t.Has(symbol) {
			return change(symbol)
		}
		return symbol
	})
}

func mapped(b model.Board, change func(model.Symbol) model.Symbol) model.Board {
	s := b.Sketch()
	for index := range b.Area() {
		s.Set(index, change(b.Get(index)))
	}
	return s.Peek()
}
