package search

import (
	"context"
	"math/rand/v2"
	"time"

	"rockpool/model"
)

// sparingSteps is the length of a walk whose every step runs a program.
const sparingSteps = 120

// Aim returns the board whose answer is in the range or, failing that, nearest to it.
// It edits the given board a little if that will do, and otherwise trims a long one.
// If no board gets an answer, it returns From and says why.
func Aim(ctx context.Context, r Request, wanted Range) (model.Board, error) {
	r = r.intoBounds(ctx, wanted, anywhereIn).begin(ctx, wanted)
	best := r.aim(ctx, wanted)
	return best, r.excuse(best)
}

func (r Request) aim(ctx context.Context, wanted Range) model.Board {
	if r.Puzzle.Engine == nil {
		return r.aimSparingly(ctx, wanted)
	}
	deadline := time.Now().Add(r.Budget)
	ctx, stop := context.WithDeadline(ctx, deadline)
	defer stop()
	r.Budget /= 8
	r.From = r.approach(ctx, wanted)
	if r.scorer(ctx)(r.From) < wanted.Least {
		r.Budget = time.Until(deadline) * 4 / 5
		r.From = r.contest(ctx, length, int(wanted.Least))
	}
	r.Budget = time.Until(deadline)
	return r.approach(ctx, wanted)
}

// aimSparingly draws fresh boards only once editing the given one has had its turn.
func (r Request) aimSparingly(ctx context.Context, wanted Range) model.Board {
	budget := r.Budget
	r.Budget = budget / 5
	r.From = r.approach(ctx, wanted)
	r.Budget = budget - r.Budget
	return r.contest(ctx, wanted.closeness, 0)
}

// approach anneals the board towards the range.
func (r Request) approach(ctx context.Context, wanted Range) model.Board {
	return r.race(ctx, wanted.closeness, 0, func(ctx context.Context, shared *leaderboard, rng *rand.Rand) {
		walk := Annealing{
			Spec:      r.Puzzle.Spec,
			Objective: shared.objective,
			Locked:    r.Locked,
			Values:    r.Values,
			Steps:     20_000,
			Tolerance: 4,
		}
		if r.Puzzle.Engine == nil {
			walk.Steps = sparingSteps
			walk.Drifts = true
		}
		for ctx.Err() == nil {
			b, _ := walk.Run(ctx, rng, shared.leader())
			shared.offer(b)
		}
	}).best
}
