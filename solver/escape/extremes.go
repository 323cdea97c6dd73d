package escape

import (
	"math/rand/v2"
	"slices"

	"rockpool/model"
	"rockpool/model/edit"
	"rockpool/solver"
)

var extremes = []solver.Recipe{
	func(rng *rand.Rand, size model.Size) model.Board { return construct(rng, size, 1) },
	floodedCorridor, lateFlood(0), lateFlood(1),
	pursuit, drowned, dryPocket,
	delta(0), delta(1), delta(2), delta(3),
	lake, func(rng *rand.Rand, size model.Size) model.Board { return edit.Mirror(edit.Flip(lake(rng, size))) },
}

func mirroredAtRandom(rng *rand.Rand, b model.Board) model.Board {
	return edit.Orient(b, rng.IntN(edit.Symmetries/2))
}

func openField(rng *rand.Rand, size model.Size) model.Board {
	return mirroredAtRandom(rng, edit.Starter(spec, size))
}

// pursuit has water and hedgehog both sweep the whole board, the one a minute behind the other.
func pursuit(rng *rand.Rand, size model.Size) model.Board {
	b := edit.Starter(spec, size)
	if min(size.Rows, size.Cols) > 2 {
		b = b.With(water, model.Cell{}).With(hedgehog, model.Cell{Col: 1}).With(rock, model.Cell{Row: 1})
	}
	return mirroredAtRandom(rng, b)
}

// drowned is all water but for the hedgehog, with the den beside it.
func drowned(rng *rand.Rand, size model.Size) model.Board {
	start := size.Cell(rng.IntN(size.Area()))
	beside := solver.Pick(rng, slices.Collect(size.Neighbours(start))...)
	return model.Filled(size, water).With(hedgehog, start).With(den, beside)
}

// dryPocket walls the den in, and leaves the hedgehog all the rest to search.
func dryPocket(rng *rand.Rand, size model.Size) model.Board {
	b := edit.Starter(spec, size)
	walls := slices.Collect(size.Neighbours(b.First(den)))
	return mirroredAtRandom(rng, b.With(rock, walls...).With(hedgehog, model.Cell{}))
}

// delta fills the hedgehog's queue, and puts the den beyond, in one quarter of the board.
// What a small queue loses depends on the order of the directions, so a set needs all four.
func delta(quarter int) solver.Recipe {
	return func(rng *rand.Rand, size model.Size) model.Board {
		s, source, front := land.Delta(rng, size)
		order, _ := land.Spread(s, source)
		beyond := order[slices.Index(order, front[len(front)-1])+1:]
		beyond = slices.DeleteFunc(beyond, func(c model.Cell) bool { return quarterOf(size, c) != quarter })
		best := openField(rng, size)
		most := -1
		for range min(len(beyond), 50) {
			b := s.Board().With(hedgehog, source).With(den, solver.Pick(rng, beyond...))
			if overflowed := overflowedRings(b); overflowed > most {
				best = b
				most = overflowed
			}
		}
		return best
	}
}

// overflowedRings adds up the usual sizes of a ring queue that get the board wrong.
func overflowedRings(b model.Board) (sum int) {
	for _, ring := range []int{64, 100, 128, 150, 200, longQueue} {
		if (rules{ringSize: ring}).misledBy(b, solve(b)) {
			sum += ring
		}
	}
	return sum
}

// quarterOf numbers the quarters of a board in reading order.
func quarterOf(size model.Size, c model.Cell) int { return 2*(2*c.Row/size.Rows) + 2*c.Col/size.Cols }

// lake is nearly all water, sealed off from a small race that the very first spring decides.
func lake(rng *rand.Rand, size model.Size) model.Board {
	inner := model.Size{Rows: 4, Cols: 5}
	if size.Rows <= inner.Rows || size.Cols <= inner.Cols {
		return drowned(rng, size)
	}
	for {
		race := solver.Scattered(spec, rng, inner, solver.Densities{rock: 25, water: 5})
		answer := solve(race)
		if race.Count(water) == 1 && race.First(water).Row == 0 && answer > 0 && springDecides(race, answer, 0) {
			seal := model.Rect{Size: model.Size{Rows: inner.Rows + 1, Cols: inner.Cols + 1}}
			b := model.Filled(size, water).With(rock, seal.Cells()...)
			return edit.Paste(spec, b, race, model.Cell{})
		}
	}
}
