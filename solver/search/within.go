package search

import (
	"context"
	"math"
	"time"

	"rockpool/model"
	"rockpool/solver"
)

// loosened turns a subtask's fixed bounds on the answer into part of the range that is wanted. As rules they only
// refuse a board; as a range they tell a search how far off it is. It reports false if there are none to turn.
func loosened(p *solver.Puzzle, wanted Range) (*solver.Puzzle, Range, bool) {
	loose, bounds := p.WithoutAnswerBounds()
	if loose == p || wanted.Word != "" || bounds.Max < 0 || bounds.Min >= unbounded {
		return p, wanted, false
	}
	both := Range{Least: max(wanted.Least, model.Score(max(bounds.Min, 0))), Most: wanted.Most}
	if bounds.Max < math.MaxInt64 {
		both.Most = min(both.Most, model.Score(min(bounds.Max, unbounded-1)))
	}
	if both.Least > both.Most {
		return p, wanted, false
	}
	return loose, both, true
}

// intoBounds spends part of the budget on moving From into a subtask's bounds on the answer, and as near
// as it can to a target within them. The search proper can then start from a board that counts.
func (r Request) intoBounds(ctx context.Context, wanted Range, target func(bounds Range) Range) Request {
	loose, bounds, bounded := loosened(r.Puzzle, wanted)
	if !bounded {
		return r
	}
	deadline := time.Now().Add(r.Budget)
	first := r
	first.Puzzle = loose
	first.Budget = r.Budget * 2 / 3
	first.OnBest = nil
	b, _ := Aim(ctx, first, target(bounds)) // the search proper meets any failure again
	if bounds.Miss(loose.Score(ctx, r.Input(b))) == 0 {
		r.From = b
	}
	r.Budget = max(time.Until(deadline), r.Budget/3)
	return r
}

func anywhereIn(bounds Range) Range { return bounds }

func topOf(bounds Range) Range {
	if bounds.Most < unbounded {
		bounds.Least = bounds.Most
	}
	return bounds
}

// excuse says why the best board will not do: no board got an answer, or none kept a subtask's rules.
func (r Request) excuse(best model.Board) error {
	p := r.Puzzle
	if p.Engine == nil || p.Engine(best) != model.Unscored {
		return r.examiner.excuse()
	}
	examiner := &examiner{puzzle: p, wanted: AnyAnswer}
	examiner.score(context.Background(), r.Input(best))
	return examiner.excuse()
}
