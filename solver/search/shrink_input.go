package search

import (
	"context"
	"slices"

	"rockpool/model"
	"rockpool/model/format"
)

// InputShrinker is a Shrinker for a whole input, which may hold several boards.
type InputShrinker struct {
	Spec *format.Spec
	// First returns the index of the first input that has the property, or -1. They may break rules.
	First  func(ctx context.Context, inputs []model.Input) int
	OnBest func(model.Input) // may be nil
	Mends  bool
}

// Run drops the boards that are not needed, and shrinks each of the others in turn.
// The input must have the property.
func (s InputShrinker) Run(ctx context.Context, in model.Input) model.Input {
	in = s.dropPages(ctx, in)
	for {
		before := in
		for page := range in.Boards() {
			in = s.shrinkPage(ctx, in, page)
		}
		if in == before || len(in.Boards()) == 1 {
			return in
		}
	}
}

func (s InputShrinker) found(in model.Input) model.Input {
	if s.OnBest != nil {
		s.OnBest(in)
	}
	return in
}

// dropPages looks for one board that will do alone. If it takes more than one, as when a
// program forgets to clear something, it drops those that are not needed.
func (s InputShrinker) dropPages(ctx context.Context, in model.Input) model.Input {
	if boards := in.Boards(); len(boards) > 1 {
		alone := inputsOf(boards, s.Spec.Alone)
		if at := s.First(ctx, alone); at >= 0 {
			in = s.found(alone[at])
		}
	}
	for run := len(in.Boards()) / 2; run > 0; run /= 2 {
		for first := 0; ctx.Err() == nil; {
			boards := in.Boards()
			if first+run > len(boards) || run == len(boards) {
				break
			}
			fewer := model.InputOf(slices.Delete(boards, first, first+run)...)
			if s.First(ctx, []model.Input{fewer}) == 0 {
				in = s.found(fewer)
			} else {
				first += run
			}
		}
	}
	return in
}

func (s InputShrinker) shrinkPage(ctx context.Context, in model.Input, page int) model.Input {
	inPlace := func(b model.Board) model.Input { return in.With(page, b) }
	return inPlace(Shrinker{
		Spec:   s.Spec,
		First:  func(ctx context.Context, boards []model.Board) int { return s.First(ctx, inputsOf(boards, inPlace)) },
		OnBest: func(b model.Board) { s.found(inPlace(b)) },
		Mends:  s.Mends,
	}.Run(ctx, in.Boards()[page]))
}

func inputsOf(boards []model.Board, inputOf func(model.Board) model.Input) []model.Input {
	inputs := make([]model.Input, len(boards))
	for i, b := range boards {
		inputs[i] = inputOf(b)
	}
	return inputs
}
