package solver

import (
	"math/rand/v2"

	"rockpool/model"
	"rockpool/model/edit"
	"rockpool/model/format"
)

// Within is the puzzle for one subtask, given its Restricted description. It has the same answers, mistakes
// and families. What it draws is repaired towards the subtask's rules, and a board outside them is Unscored.
func (p *Puzzle) Within(restricted *format.Spec) *Puzzle {
	within := *p
	within.Spec = restricted
	if len(restricted.Added()) == 0 {
		return &within
	}
	within.Vary = nil // it knows only the whole puzzle's rules
	within.Complete = Completing(restricted)
	if p.Engine != nil {
		within.Engine = p.Engine.within(restricted)
	}
	if p.Construct != nil {
		within.Construct = func(rng *rand.Rand, size model.Size, effort int) model.Board {
			return within.Complete(rng, p.Construct(rng, size, effort))
		}
	}
	if p.Refine != nil {
		within.Refine = func(rng *rand.Rand, b model.Board, locked model.Rect) model.Board {
			return within.Complete(rng, p.Refine(rng, b, locked))
		}
	}
	within.Extremes = nil
	for _, extreme := range p.Extremes {
		within.Extremes = append(within.Extremes, func(rng *rand.Rand, size model.Size) model.Board {
			return within.Complete(rng, extreme(rng, size))
		})
	}
	return &within
}

// Completing is the Complete that follows from a description alone.
func Completing(spec *format.Spec) func(*rand.Rand, model.Board) model.Board {
	return func(rng *rand.Rand, b model.Board) model.Board {
		b, _ = edit.Repair(spec, edit.DrawValues(spec, b, rng), rng)
		return b
	}
}

func (e Engine) within(restricted *format.Spec) Engine {
	readsAnswer := restricted.AddsAnswerRule()
	return func(b model.Board) model.Score {
		if !restricted.Valid(b) {
			return model.Unscored
		}
		score := e(b)
		if readsAnswer && len(restricted.CheckAnswer(b.Input(), restricted.AnswerFor(score))) > 0 {
			return model.Unscored
		}
		return score
	}
}
