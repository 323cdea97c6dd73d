package shark

import (
	"math/rand/v2"
	"slices"

	"rockpool/model"
	"rockpool/model/edit"
	"rockpool/solver"
)

var extremes = func() []solver.Recipe {
	all := []solver.Recipe{
		longHunt, longTrip, crossing, ring, delta, farTie,
		patchy(60), patchy(71), patchy(82),
	}
	for size := 1; size <= largestFish; size++ {
		all = append(all, shoal(size))
	}
	return all
}()

// patchy is a feast in only a share of the cells. Of many draws it takes the one with most distant ties.
func patchy(percent int) solver.Recipe {
	return func(rng *rand.Rand, size model.Size) (best model.Board) {
		most := -1
		for range 200 {
			s := feast(rng, size).Sketch()
			for _, at := range rng.Perm(size.Area())[:size.Area()*(100-percent)/100] {
				if s.Symbols[at] != sharkSymbol {
					s.Symbols[at] = sea
				}
			}
			if run := summarise(s.Peek()); most < 0 || run.fishLeft == 0 && run.tiedTrips > most {
				best = s.Board()
				most = run.tiedTrips
			}
		}
		return best
	}
}

// shoal is a feast of one size, as far as the shark can eat it.
func shoal(fishSize int) solver.Recipe {
	return func(rng *rand.Rand, size model.Size) model.Board {
		return packed(rng, size, func() int { return fishSize })
	}
}

// crossing has one fish, in the corner opposite the shark.
func crossing(rng *rand.Rand, size model.Size) model.Board {
	b := edit.Starter(spec, size).With(fish(1), size.Cell(size.Area()-1))
	return edit.Orient(b, rng.IntN(edit.Symmetries))
}

// ring surrounds the shark with as many equally far fish as fit.
func ring(rng *rand.Rand, size model.Size) model.Board {
	centre := model.Cell{Row: (size.Rows - rng.IntN(2)) / 2, Col: (size.Cols - rng.IntN(2)) / 2}
	cells := slices.DeleteFunc(model.Rect{Size: size}.Cells(), func(c model.Cell) bool {
		return c.Distance(centre) != size.Rows/2
	})
	return model.Filled(size, sea).With(fish(1), cells...).With(sharkSymbol, centre)
}

// delta has more equally far fish than open water can hold.
func delta(rng *rand.Rand, size model.Size) model.Board {
	s, source, front := land.Delta(rng, size)
	return s.Board().With(fish(1), front...).With(sharkSymbol, source)
}

// farTie has a tie between the end of one row and the start of the next, and a third fish
// that makes the choice matter.
func farTie(rng *rand.Rand, size model.Size) model.Board {
	row := rng.IntN(max(1, size.Rows-2))
	prey := []model.Cell{{Row: row, Col: size.Cols - 1}, {Row: row + 1}, {Row: size.Rows - 1}}
	return model.Filled(size, sea).
		With(fish(1), prey...).
		With(sharkSymbol, model.Cell{Row: row, Col: size.Cols/2 - 1})
}
