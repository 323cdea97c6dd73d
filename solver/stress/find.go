package stress

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"rockpool/model"
	"rockpool/solver/strength"
)

// find tries the boards most likely to break a program, then fresh ones from every generator.
func (h *hunter) find(ctx context.Context) {
	if len(h.Puzzle.Mistakes) == 0 {
		h.findByDrawing(ctx)
		return
	}
	ctx, stop := context.WithCancel(ctx)
	var planner sync.WaitGroup
	defer planner.Wait()
	defer stop()
	strong := make(chan model.Board, 128)
	planner.Go(func() {
		defer close(strong)
		strength.Stream(ctx, h.Puzzle, h.Seed, func(b model.Board) {
			select {
			case strong <- b:
			case <-ctx.Done():
			}
		})
	})
	if h.try(ctx, afresh, listed(h.First)) {
		return
	}
	// On a slow machine the planning could take the whole budget, so the wait for it is bounded.
	patience, stopWaiting := context.WithTimeout(ctx, h.Budget/3)
	defer stopWaiting()
	for over := false; !over; {
		over = h.tryNext(ctx, patience, strong)
	}
}

// tryNext tries a planned board that has not been tried or, with none to wait for, fresh ones.
// Planned boards are few and telling, so they get a judge's own way.
func (h *hunter) tryNext(ctx, patience context.Context, strong <-chan model.Board) (over bool) {
	const round = 512
	select {
	case b, planned := <-strong:
		if planned {
			return !slices.Contains(h.First, b.Input()) && h.try(ctx, afresh, listed([]model.Input{b.Input()}))
		}
	case <-patience.Done():
	}
	return h.try(ctx, quickly, h.drawn(round, func(rng *rand.Rand) model.Input {
		return strength.Fresh(h.Puzzle, rng).Input()
	}))
}
