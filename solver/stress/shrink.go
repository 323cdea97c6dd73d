package stress

import (
	"context"

	"rockpool/model"
	"rockpool/solver/search"
	"rockpool/solver/strength"
)

// shrink makes a failing input smaller, and keeps each step.
func (h *hunter) shrink(ctx context.Context, in model.Input) {
	var last failure
	search.InputShrinker{
		Spec: h.Puzzle.Spec,
		First: func(ctx context.Context, inputs []model.Input) int {
			f, found := h.firstFailing(ctx, quickly, listed(inputs))
			if !found {
				return -1
			}
			last = f
			return f.number
		},
		OnBest: func(model.Input) { h.keep(last) },
		Mends:  h.Puzzle.Complete != nil,
	}.Run(ctx, in)
}

// searchSmaller starts afresh at smaller sizes, as shrinking alone often sticks. A run
// costs a thousand solves, so it runs only boards that resemble the failing one: those
// that meet most of the goals that it meets.
func (h *hunter) searchSmaller(ctx context.Context) {
	const patience, batch = 3000, 8
	if len(h.Puzzle.Mistakes) == 0 {
		h.drawSmaller(ctx)
		return
	}
	tried := map[model.Board]bool{}
	for idle := 0; idle < patience && ctx.Err() == nil && h.err == nil; idle += batch {
		boards := strength.SmallerLike(ctx, h.Puzzle, h.rng, h.Input.First(), batch)
		var inputs []model.Input
		for _, b := range boards {
			if !tried[b] {
				tried[b] = true
				inputs = append(inputs, b.Input())
			}
		}
		if f, found := h.firstFailing(ctx, quickly, listed(inputs)); found {
			h.keep(f)
			h.shrink(ctx, f.input)
			idle = 0
		}
	}
}

// confirm goes back along the trail to the smallest board that fails under the real limit.
func (h *hunter) confirm(ctx context.Context) {
	last := len(h.trail) - 1
	for back := 0; ; back = 2*back + 1 {
		step := h.trail[max(0, last-back)]
		h.Input = step.Input
		h.Result = step.Result
		if back >= last {
			return
		}
		if f, found := h.firstFailing(ctx, afresh, listed([]model.Input{step.Input})); found {
			h.Result = f.result
			return
		}
	}
}
