// Package search looks for boards: the longest, one with a given answer, or the
// smallest that keeps a property. It knows no puzzle's rules.
package search

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"rockpool/model"
	"rockpool/model/format"
)

// Objective scores a board; higher is better. It must not keep the board.
type Objective func(model.Board) int

// Worthless is what an Objective gives a board that is model.Unscored. No search moves to one.
const Worthless = math.MinInt / 2

// Annealing is a walk of small random edits that sometimes accepts a worse board.
type Annealing struct {
	Spec      *format.Spec
	Objective Objective
	Locked    model.Rect
	Steps     int
	Tolerance int  // the largest loss that may be accepted at the start; it falls to 0
	Enough    int  // a score at which to stop
	Values    bool // numbers, lists and markers change too
	Drifts    bool // of equal boards the last is the best, so that short walks add up

	lasts  time.Duration // if it is set, the walk cools and ends by the clock, unless its steps run out first
	habits *habits       // if it is set, edits are of all kinds, and not only small
}

// Run returns the best board met, and its score. The same generator gives the same
// result on every system, unless the context ends the walk early.
func (a Annealing) Run(ctx context.Context, rng *rand.Rand, start model.Board) (model.Board, int) {
	return a.from(ctx, rng, start, a.Objective(start))
}

func (a Annealing) from(ctx context.Context, rng *rand.Rand, start model.Board, score int) (model.Board, int) {
	m := newMutator(a.Spec, rng, start, a.Locked)
	m.values = a.Values && len(a.Spec.Fields) > 0
	best := start
	bestScore := score
	checkEvery := 64
	if a.Drifts {
		checkEvery = 1
	}
	began := time.Now()
	done := 0 // the steps, or as many as the time has been worth
	for step := 0; done < a.Steps && bestScore < a.Enough; step, done = step+1, done+1 {
		if step%checkEvery == 0 {
			if a.lasts > 0 && step > 0 {
				done = max(done, int(float64(a.Steps)*float64(time.Since(began))/float64(a.lasts)))
			}
			if ctx.Err() != nil || done >= a.Steps {
				break
			}
		}
		kind, changed := a.edit(m)
		if !changed {
			continue
		}
		tried := a.Objective(m.board)
		if tried == Worthless && ctx.Err() != nil {
			break
		}
		if a.habits != nil {
			a.habits.learn(kind, tried > score)
		}
		if tried == Worthless || !a.accepts(rng, max(score, tried)-tried, done) {
			m.undo()
			continue
		}
		score = tried
		if score > bestScore || a.Drifts && score == bestScore {
			best = m.sketch.Board().WithValuesOf(m.board)
			bestScore = score
		}
	}
	return best, bestScore
}

func (a Annealing) edit(m *mutator) (kind int, changed bool) {
	if a.habits == nil {
		return 0, m.mutate()
	}
	kind = a.habits.choose(m.rng, m.kinds())
	changed = m.apply(kind)
	if !changed {
		a.habits.learn(kind, false)
	}
	return kind, changed
}

// accepts decides at random whether to keep an edit that loses some score.
// It uses whole numbers, which give the same result on every system.
func (a Annealing) accepts(rng *rand.Rand, loss, step int) bool {
	sixteenths := int64(a.Tolerance) * int64(a.Steps-step) * 16 / int64(a.Steps)
	// The product of two draws makes small losses likely and large ones rare.
	chance := rng.Int64N(256) * rng.Int64N(256)
	return int64(min(loss, math.MaxInt32))*16*256*256 <= sixteenths*chance
}
