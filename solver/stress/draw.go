package stress

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"time"

	"rockpool/model"
	"rockpool/model/edit"
	"rockpool/solver"
	"rockpool/solver/generate"
	"rockpool/solver/search"
)

// findByDrawing is for a puzzle with no known mistakes to plan by. Most wrong answers show on small
// boards and most timeouts on the largest, so small and large ones get equal time, the small first.
func (h *hunter) findByDrawing(ctx context.Context) {
	const openingRuns, shortestTurn = 200, 100 * time.Millisecond
	small := func(rng *rand.Rand) model.Input { return h.draw(rng, h.smallSize) }
	large := func(rng *rand.Rand) model.Input { return h.draw(rng, h.largeSize) }
	over := h.try(ctx, afresh, listed(h.First)) || h.try(ctx, quickly, during(h.Budget/10, h.drawn(openingRuns, small)))
	for turn := shortestTurn; !over; {
		if h.try(ctx, quickly, during(turn, h.drawn(math.MaxInt, small))) {
			return
		}
		began := time.Now()
		over = h.try(ctx, quickly, during(shortestTurn, h.withGenerator(ctx, h.drawn(math.MaxInt, large))))
		turn = time.Since(began) // one large board may take far longer than it was given
	}
}

// during gives inputs for some time, and at least one for each core.
func during(length time.Duration, inputs source) source {
	end := time.Now().Add(length)
	cores := runtime.GOMAXPROCS(0)
	return func(number int) (model.Input, error) {
		if number >= cores && time.Now().After(end) {
			return model.Input{}, errNoMore
		}
		return inputs(number)
	}
}

func (h *hunter) smallSize(rng *rand.Rand) model.Size {
	return h.Puzzle.RandomSize(rng, h.Puzzle.MinSide+solver.Pick(rng, 2, 3, 4, 5, 7, 10, 20))
}

func (h *hunter) largeSize(rng *rand.Rand) model.Size {
	p := h.Puzzle
	return solver.Pick(rng, p.Largest(), p.Largest(), search.ThinSize(p.Spec, rng), p.RandomSize(rng, p.MaxSide))
}

// draw makes an input of plain scatter, which is quickest, or of any design.
func (h *hunter) draw(rng *rand.Rand, sizeOf func(*rand.Rand) model.Size) model.Input {
	p := h.Puzzle
	size := func() model.Size { return sizeOf(rng) }
	draw := func(size model.Size) model.Board {
		if rng.IntN(3) == 0 {
			return p.Draw(p.OrdinaryFamilies()[0], rng, size, nil)
		}
		b, _ := edit.Repair(p.Spec, generate.NewDesign(p, rng).Draw(size), rng)
		return b
	}
	return search.Paged(p.Spec, rng, draw(size()), draw, size)
}

// withGenerator takes every third input from the setter's generator, if there is one.
func (h *hunter) withGenerator(ctx context.Context, others source) source {
	seed := h.rng.Uint64()
	return func(number int) (model.Input, error) {
		if h.Puzzle.Generator == nil || number%3 != 0 {
			return others(number)
		}
		return h.Puzzle.Generator(ctx, uint64(solver.NewRand(seed, number).Int32()))
	}
}

// drawSmaller tries fresh inputs with fewer cells than the failing one, as shrinking alone often sticks.
func (h *hunter) drawSmaller(ctx context.Context) {
	const patience, round = 1200, 40
	tried := map[model.Input]bool{}
	size := func(rng *rand.Rand) model.Size {
		b := h.Input.First()
		return h.Puzzle.RandomSize(rng, min(max(b.Rows, b.Cols)+1, h.Puzzle.MinSide+rng.IntN(30)))
	}
	for idle := 0; idle < patience && !h.mustStop(ctx); idle += round {
		var inputs []model.Input
		for range round {
			if in := h.draw(h.rng, size); in.Area() < h.Input.Area() && !tried[in] {
				tried[in] = true
				inputs = append(inputs, in)
			}
		}
		if f, found := h.firstFailing(ctx, quickly, listed(inputs)); found {
			h.keep(f)
			h.shrink(ctx, h.Input)
			idle = 0
		}
	}
}
