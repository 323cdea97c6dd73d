package search

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"rockpool/model"
	"rockpool/solver"
)

// examiner scores inputs for one search, and knows why if none gets a score.
type examiner struct {
	puzzle *solver.Puzzle
	wanted Range

	mu       sync.Mutex
	scored   bool
	failures int
	failure  error // the reference's last
	broken   error // the last rule that an input or its answer broke
}

// scorer is what a search calls for each board, which becomes an input by inputOf.
func (e *examiner) scorer(ctx context.Context, inputOf func(model.Board) model.Input) func(model.Board) model.Score {
	if e.puzzle.Engine != nil {
		e.note(func() { e.scored = true })
		return e.puzzle.Engine
	}
	return func(b model.Board) model.Score { return e.score(ctx, inputOf(b)) }
}

// score takes the quickest way to an answer, for an input that is only tried.
func (e *examiner) score(ctx context.Context, in model.Input) model.Score {
	return e.scoreBy(ctx, in, e.puzzle.Answers.Try)
}

// confirm is score by a fresh run, for an input that is to be shown.
func (e *examiner) confirm(ctx context.Context, in model.Input) model.Score {
	return e.scoreBy(ctx, in, e.puzzle.Answers.Await)
}

func (e *examiner) scoreBy(
	ctx context.Context, in model.Input, ask func(context.Context, model.Input) solver.Result,
) model.Score {
	findings := e.puzzle.Check(in)
	var result solver.Result
	if len(findings) == 0 {
		result = ask(ctx, in)
	}
	if result.State == solver.Known {
		findings = e.puzzle.CheckAnswer(in, result.Answer)
	}
	switch {
	case len(findings) > 0:
		e.note(func() { e.broken = model.Say("search.invalid", findings[0].Message) })
	case errors.Is(result.Err, solver.ErrRejected): // a rule like any other, so no reason to give up
		e.note(func() { e.broken = model.Say("search.invalid", model.Explain(result.Err)) })
	case result.State == solver.Failed:
		e.note(func() {
			e.failure = result.Err
			e.failures++
		})
	case result.State == solver.Known:
		e.note(func() { e.scored = true })
		return max(e.wanted.scoreOf(result.Answer), model.Unscored+1) // so that every answer beats none
	}
	return model.Unscored
}

func (e *examiner) note(change func()) {
	e.mu.Lock()
	defer e.mu.Unlock()
	change()
}

// hopeless reports whether the reference has failed often, and never answered.
func (e *examiner) hopeless() bool {
	const mostFailures = 40
	e.mu.Lock()
	defer e.mu.Unlock()
	return !e.scored && e.failures >= mostFailures
}

// excuse says why no input got a score. It is nil if one did.
func (e *examiner) excuse() error {
	e.mu.Lock()
	defer e.mu.Unlock()
	switch {
	case e.scored:
		return nil
	case e.failure != nil:
		return ProgramFailure{Cause: e.failure}
	}
	return cmp.Or(e.broken, error(model.Say("search.slow")))
}

// ProgramFailure is the error of a search in which the generator failed, or the reference did on every board.
type ProgramFailure struct{ Cause error }

func (f ProgramFailure) Error() string { return f.Cause.Error() }

// Unwrap gives the program's last failure, which is worded for people.
func (f ProgramFailure) Unwrap() error { return f.Cause }
