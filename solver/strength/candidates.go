package strength

import (
	"cmp"
	"math/rand/v2"

	"rockpool/model"
	"rockpool/model/edit"
	"rockpool/solver"
	"rockpool/solver/search"
)

func small(p *solver.Puzzle, rng *rand.Rand) model.Board { return search.Varied(p, rng, readableSide) }

// anySize draws from every kind of size that a situation can ask for.
func anySize(p *solver.Puzzle, rng *rand.Rand) model.Board {
	size := p.Largest()
	side := solver.Between(rng, p.MinSide, p.MaxSide)
	switch rng.IntN(12) {
	case 0:
		size = solver.Pick(rng, boundarySizes(p.Spec)...)
	case 1:
		size = search.ThinSize(p.Spec, rng)
	case 2:
		wide := model.Size{Rows: side, Cols: size.Cols}
		tall := model.Size{Rows: size.Rows, Cols: side}
		size = p.Fit(solver.Pick(rng, wide, tall))
	case 3:
		size = p.RandomSize(rng, p.MaxSide)
	case 4:
		return small(p, rng)
	case 5, 6, 7, 8:
		return embedded(p, rng)
	}
	return p.Draw(p.RandomFamily(rng), rng, size, nil)
}

// embedded walls a small board in, mostly at an edge or a corner of the largest. What is
// common on small boards then happens at large coordinates, where it is otherwise rare.
// The rest is of the first family, plain scatter, which is cheap to draw.
func embedded(p *solver.Puzzle, rng *rand.Rand) model.Board {
	inner := search.Varied(p, rng, solver.Pick(rng, 4, readableSide, 10))
	outer := p.Draw(p.OrdinaryFamilies()[0], rng, p.Largest(), nil)
	along := func(room int) int {
		room = max(0, room)
		return solver.Pick(rng, 0, room, room, rng.IntN(room+1))
	}
	corner := model.Cell{Row: along(outer.Rows - inner.Rows), Col: along(outer.Cols - inner.Cols)}
	seal := model.Rect{
		Corner: corner.Minus(model.Cell{Row: 1, Col: 1}),
		Size:   model.Size{Rows: inner.Rows + 2, Cols: inner.Cols + 2},
	}
	wall := cmp.Or(p.Wall, p.Blank())
	return edit.Paste(p.Spec, outer.With(wall, seal.Within(outer.Size).Cells()...), inner, corner)
}

// Fresh draws a board of any family and size, and now and then a cheap extreme.
// Like any drawn board, it may break a rule.
func Fresh(p *solver.Puzzle, rng *rand.Rand) model.Board {
	const extremeSide = 12
	if rng.IntN(40) == 0 && len(p.Extremes) > 0 {
		return solver.Pick(rng, p.Extremes...)(rng, p.RandomSize(rng, extremeSide))
	}
	return anySize(p, rng)
}
