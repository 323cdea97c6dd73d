package search

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"rockpool/model"
	"rockpool/model/edit"
	"rockpool/solver"
)

// Request describes a search that runs on all cores for some time.
type Request struct {
	Puzzle *solver.Puzzle
	From   model.Board // valid; gives the size, and is the board to beat
	Locked model.Rect  // cells of From that stay as they are
	// Values lets the numbers, lists and markers change too.
	Values bool
	// Among is the input that From is a page of, if there are other pages. The answer is the whole input's.
	Among  model.Input
	Page   int
	Seed   uint64
	Budget time.Duration

	// OnBest hears of each better board, from any goroutine. It may be nil.
	OnBest func(model.Board, model.Score)

	examiner *examiner
	hints    []hint
}

// Input is the whole input with a board in the place of From.
func (r Request) Input(b model.Board) model.Input {
	if r.Among.Area() == 0 {
		return r.Puzzle.Alone(b)
	}
	return r.Among.With(r.Page, b)
}

// begin scores From before the clock starts, as the first run may have to build the reference.
func (r Request) begin(ctx context.Context, wanted Range) Request {
	r.examiner = &examiner{puzzle: r.Puzzle, wanted: wanted}
	r.confirmer(ctx)(r.From)
	return r
}

func (r Request) scorer(ctx context.Context) func(model.Board) model.Score {
	return r.examiner.scorer(ctx, r.Input)
}

// confirmer is scorer for a board that is to be shown.
func (r Request) confirmer(ctx context.Context) func(model.Board) model.Score {
	if r.Puzzle.Engine != nil {
		return r.scorer(ctx)
	}
	return func(b model.Board) model.Score { return r.examiner.confirm(ctx, r.Input(b)) }
}

// withLocked gives a board what must stay of From. It reports false if that leaves it invalid.
func (r Request) withLocked(rng *rand.Rand, b model.Board) (model.Board, bool) {
	spec := r.Puzzle.Spec
	if !r.Values && len(spec.Fields) > 0 {
		b, _ = edit.Repair(spec, b.WithValuesOf(r.From), rng)
		b = b.WithValuesOf(r.From)
	}
	if r.Locked.Empty() {
		return b, true
	}
	b = edit.Paste(spec, b, edit.Copy(r.From, r.Locked), r.Locked.Corner)
	return b, len(spec.Check(r.Input(b))) == 0
}

func length(score model.Score) int { return int(score) }

// Harden returns the board with the longest answer that it finds in time.
// If no board gets an answer, it returns From and says why.
func Harden(ctx context.Context, r Request) (model.Board, error) {
	enough := math.MaxInt
	if _, bounds, bounded := loosened(r.Puzzle, AnyAnswer); bounded && bounds.Most < unbounded-1 {
		enough = int(bounds.Most)
	}
	r = r.intoBounds(ctx, AnyAnswer, topOf).begin(ctx, AnyAnswer)
	best := r.contest(ctx, length, enough)
	return best, r.excuse(best)
}
