package judge

import (
	"cmp"
	"context"
	"strconv"
	"strings"
	"time"

	"rockpool/model"
	"rockpool/model/format"
	"rockpool/solver"
	"rockpool/solver/program"
)

// LimitsOf are the puzzle's limits, with another time limit if that is not zero.
func LimitsOf(p *solver.Puzzle, timeLimit time.Duration) program.Limits {
	limits := program.Limits{Time: cmp.Or(timeLimit, p.TimeLimit), MemoryMiB: p.MemoryMiB}
	if p.Own() { // its answer may be a whole board
		limits.OutputMiB = format.MaxInputBytes >> 20
	}
	return limits
}

// ReferenceError says that the reference failed on an input, so that no program can be judged on it.
type ReferenceError struct {
	Index int // among the inputs
	Err   error
}

func (e *ReferenceError) Error() string { return e.Unwrap().Error() }

// Unwrap gives the message for the user, which names the input by its number.
func (e *ReferenceError) Unwrap() error { return e.Naming("#" + strconv.Itoa(e.Index+1)) }

// Naming is the message for a caller that knows the input's name.
func (e *ReferenceError) Naming(name string) model.Message {
	return model.Say("reason.at", model.Text(name), model.Say("answer.failed", model.Explain(e.Err)))
}

// RunAll judges a program on every valid input, on all cores, with its language's allowance
// added to the limits. Each result also goes to each, from any goroutine, unless that is nil.
// An error is a *ReferenceError, or means that the program could not be started or that the context is done.
func RunAll(ctx context.Context, p *program.Program, puzzle *solver.Puzzle, inputs []model.Input,
	limits program.Limits, each func(input int, r Result),
) ([]Result, error) {
	round := Round{Puzzle: puzzle, Inputs: inputs, Limits: limits}
	if each != nil {
		round.OnResult = func(_, input int, r Result) { each(input, r) }
	}
	built := func(context.Context) (*program.Program, error) { return p, nil }
	outcome := round.Run(ctx, []Entry{{Build: built}})[0]
	return outcome.Results, outcome.Err
}

// Run judges a program on one input, in a process of its own.
func Run(ctx context.Context, batch *program.Batch, p *solver.Puzzle, in model.Input, expected model.Answer,
) (Result, error) {
	run, err := batch.Run(ctx, p.Text(in))
	if err != nil {
		return Result{}, err
	}
	return rule(ctx, p.Checker, in, run, expected)
}

// Try is Run for a search, by the quickest way. Whatever is shown or stored comes from Run.
func Try(ctx context.Context, batch *program.Batch, p *solver.Puzzle, in model.Input, expected model.Answer,
) (Result, error) {
	run, err := batch.Try(ctx, program.Call{Input: p.Text(in)})
	if err != nil {
		return Result{}, err
	}
	checker := p.QuickChecker
	if checker == nil {
		checker = p.Checker
	}
	return rule(ctx, checker, in, run, expected)
}

// rule leaves the verdict on a finished run to the checker, if there is one.
func rule(ctx context.Context, checker solver.Checker, in model.Input, run program.Result, expected model.Answer,
) (Result, error) {
	result := resultOf(run, expected)
	if checker == nil || run.Ending != program.Succeeded {
		return result, nil
	}
	ruling, err := checker(ctx, in, run.Output, expected)
	if err != nil {
		return Result{}, err
	}
	result.Verdict = WrongAnswer
	result.Reason = ruling.Reason
	if ruling.Accepted {
		result.Verdict = Accepted
	}
	return result, nil
}

func resultOf(run program.Result, expected model.Answer) Result {
	r := Result{
		Verdict:  verdictOf(run, expected),
		Expected: expected,
		Output:   startOf(run.Output),
		Errors:   startOf(run.Errors),
		Status:   run.Status,
		Time:     run.Time,
		Memory:   run.Memory,
	}
	if r.Verdict != WrongAnswer {
		return r
	}
	if d, late := model.Answer(run.Output).LateDifference(expected); late {
		printed := model.Excerpt(string(d.Ours))
		r.Reason = model.Say("judge.wrong.late", model.Int(d.Word), d.Theirs, printed)
	}
	return r
}

// startOf is a copy, so that the rest can be freed.
func startOf(stream string) string {
	const kept = 4 << 10
	return strings.Clone(stream[:min(len(stream), kept)])
}
