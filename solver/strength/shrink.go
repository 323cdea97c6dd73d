package strength

import (
	"context"
	"slices"

	"rockpool/model"
	"rockpool/solver"
	"rockpool/solver/search"
)

// shrunkInput makes an input smaller and plainer for as long as it keeps a property.
func (e *examiner) shrunkInput(ctx context.Context, in model.Input, keeps func(model.Input) bool) model.Input {
	return search.InputShrinker{
		Spec:  e.Puzzle.Spec,
		First: func(_ context.Context, inputs []model.Input) int { return slices.IndexFunc(inputs, keeps) },
		Mends: e.Puzzle.Own(),
	}.Run(ctx, in)
}

// shrunk keeps the goals that a profile meets, and an answer that is not trivial.
func (e *examiner) shrunk(ctx context.Context, p *Profile, goals []int, allowed func(model.Input) bool) *Profile {
	best := p
	e.shrunkInput(ctx, p.Input, func(in model.Input) bool {
		smaller, err := e.profile(ctx, in)
		if err != nil || !allowed(in) || solver.Trivial(smaller.Answer) && !solver.Trivial(p.Answer) {
			return false
		}
		for _, g := range goals {
			e.try(ctx, smaller, g)
			if smaller.results[g] != met {
				return false
			}
		}
		smaller.class = classOf(e.Puzzle, in)
		best = smaller
		return true
	})
	return best
}

// Shrink returns a smaller input that meets a goal of a report as this one does, or else the input itself.
// OnBest is given each smaller input on the way.
func Shrink(ctx context.Context, r *Report, goal int, in model.Input, onBest func(model.Input)) model.Input {
	r, goal = r.partOf(goal)
	e := newExaminer(r.Study, nil)
	return e.shrunkInput(ctx, in, func(in model.Input) bool {
		p, err := e.profile(ctx, in)
		if err != nil {
			return false
		}
		e.try(ctx, p, goal)
		if p.results[goal] == met {
			onBest(in)
		}
		return p.results[goal] == met
	})
}
