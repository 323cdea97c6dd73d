package stress

import (
	"context"
	"slices"

	"rockpool/model"
	"rockpool/solver/search"
	"rockpool/solver/strength"
)

// inputsOf makes an input of each board.
func inputsOf(boards []model.Board, inputOf func(model.Board) model.Input) []model.Input {
	inputs := make([]model.Input, len(boards))
	for i, b := range boards {
		inputs[i] = inputOf(b)
	}
	return inputs
}

// dropPages looks among several boards for one that fails alone. If it takes more than one,
// as when a program forgets to clear something, it drops those that are not needed.
func (h *hunter) dropPages(ctx context.Context) {
	if boards := h.Input.Boards(); len(boards) > 1 {
		h.try(ctx, quickly, listed(inputsOf(boards, h.Puzzle.Alone)))
	}
	for run := len(h.Input.Boards()) / 2; run > 0; run /= 2 {
		for first := 0; ctx.Err() == nil; {
			boards := h.Input.Boards()
			if first+run > len(boards) || run == len(boards) {
				break
			}
			before := h.Input
			fewer := model.InputOf(slices.Delete(boards, first, first+run)...)
			h.try(ctx, quickly, listed([]model.Input{fewer}))
			if h.Input == before {
				first += run
			}
		}
	}
}

// shrink shrinks each board of a failing input in turn.
func (h *hunter) shrink(ctx context.Context, in model.Input) {
	for {
		before := in
		for page, b := range in.Boards() {
			in = in.With(page, h.shrinkPage(ctx, in, page, b))
		}
		if in == before || len(in.Boards()) == 1 {
			return
		}
	}
}

func (h *hunter) shrinkPage(ctx context.Context, in model.Input, page int, b model.Board) model.Board {
	inPlace := func(b model.Board) model.Input { return in.With(page, b) }
	var last failure
	return search.Shrinker{
		Spec: h.Puzzle.Spec,
		First: func(ctx context.Context, boards []model.Board) int {
			f, found := h.firstFailing(ctx, quickly, listed(inputsOf(boards, inPlace)))
			if !found {
				return -1
			}
			last = f
			return f.number
		},
		OnBest: func(model.Board) { h.keep(last) },
		Mends:  h.Puzzle.Complete != nil,
	}.Run(ctx, b)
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
		boards = slices.DeleteFunc(boards, func(b model.Board) bool {
			seen := tried[b]
			tried[b] = true
			return seen
		})
		inputs := inputsOf(boards, model.Board.Input)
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
