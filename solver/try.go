package solver

import (
	"context"
	"errors"

	"rockpool/model"
)

// MostDisagreements is how often a program's quick run may differ from a fresh one before it gets no more of them.
const MostDisagreements = 3

// Trier is an Oracle that has a quicker way to its answers, which is all but always right.
type Trier interface {
	// Try gives a result that is Known or Failed.
	Try(context.Context, model.Input) Result
}

// Try is Await for a search's passing input: it takes the quickest way, and remembers no answer.
// A failure of the reference is confirmed. Whatever else is shown or stored comes from Await.
func (a *Answers) Try(ctx context.Context, in model.Input) Result {
	if a.instant {
		return a.run(ctx, in)
	}
	trier, quick := a.oracle.(Trier)
	if !quick || a.keepsDisagreeing() {
		return a.Await(ctx, in)
	}
	result := a.cached(in)
	if result.State != Pending || ctx.Err() != nil {
		return result
	}
	result = trier.Try(ctx, in)
	if ctx.Err() != nil && result.State != Known {
		return Result{}
	}
	if result.State == Known || errors.Is(result.Err, ErrRejected) {
		return result
	}
	return a.Confirm(ctx, in, result)
}

// Confirm is Await for an input that has been tried. If the two keep differing, Try becomes Await.
func (a *Answers) Confirm(ctx context.Context, in model.Input, tried Result) Result {
	result := a.Await(ctx, in)
	if result.State != Pending && (result.State != tried.State || result.Answer != tried.Answer) {
		key := a.Key()
		a.mu.Lock()
		defer a.mu.Unlock()
		a.disagreements[key]++
	}
	return result
}

func (a *Answers) keepsDisagreeing() bool {
	key := a.Key()
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.disagreements[key] >= MostDisagreements
}
