package strength

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"rockpool/model"
	"rockpool/solver"
	"rockpool/solver/search"
)

// SmallerLike returns up to count valid boards of smaller area than b. Half are plain draws;
// the others are edited to meet a few of the goals that b meets, or to be as long.
func SmallerLike(ctx context.Context, p *solver.Puzzle, rng *rand.Rand, b model.Board, count int) []model.Board {
	score := p.Scorer(ctx)
	answer := score(b)
	met := slices.DeleteFunc(Study{Puzzle: p}.Goals(), func(g Goal) bool { return !g.holds(b.Input(), answer) })
	var boards []model.Board
	for tries := 0; len(boards) < count && tries < 20*count && ctx.Err() == nil; tries++ {
		size := p.RandomSize(rng, max(b.Rows, b.Cols))
		if size.Area() >= b.Area() {
			continue
		}
		drawn := p.Draw(p.RandomFamily(rng), rng, size, nil)
		if rng.IntN(2) == 0 && len(met) > 0 {
			goals := []Goal{solver.Pick(rng, met...), solver.Pick(rng, met...), solver.Pick(rng, met...)}
			objective := likeness(score, b, goals)
			walk := search.Annealing{Spec: p.Spec, Objective: objective, Steps: 150, Enough: math.MaxInt}
			drawn, _ = walk.Run(ctx, rng, drawn)
		}
		if score(drawn) != model.Unscored {
			boards = append(boards, drawn)
		}
	}
	return boards
}

// likeness scores the goals that a board meets, and its answer up to that of the original.
func likeness(scorer func(model.Board) model.Score, original model.Board, goals []Goal) search.Objective {
	originalAnswer := scorer(original)
	return func(b model.Board) int {
		answer := scorer(b)
		if answer == model.Unscored {
			return search.Worthless
		}
		score := int(min(answer, originalAnswer))
		for _, g := range goals {
			if g.holds(b.Input(), answer) {
				score += original.Area()
			}
		}
		return score
	}
}
