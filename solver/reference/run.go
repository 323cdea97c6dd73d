package reference

import (
	"context"
	"strconv"
	"strings"

	"rockpool/model"
	"rockpool/solver"
	"rockpool/solver/program"
)

// Solve is Run without the time and the log.
func (p *Programs) Solve(ctx context.Context, in model.Input) (model.Answer, error) {
	result := p.Run(ctx, in)
	return result.Answer, result.Err
}

// Run gives a valid input to the setter's validator, if there is one, and then to the reference.
func (p *Programs) Run(ctx context.Context, in model.Input) solver.Result {
	return p.answer(ctx, afresh, in)
}

// Try is Run by the quickest way.
func (p *Programs) Try(ctx context.Context, in model.Input) solver.Result {
	return p.answer(ctx, quickly, in)
}

func (p *Programs) answer(ctx context.Context, how way, in model.Input) solver.Result {
	call := program.Call{Input: p.spec.Text(in)}
	if err := p.validate(ctx, how, call); err != nil {
		return solver.Result{State: solver.Failed, Err: err}
	}
	run, err := p.tool(solves).succeed(ctx, how, call)
	if len(run.Errors) == keptLog { // half a line could name the wrong cell
		run.Errors = run.Errors[:strings.LastIndexByte(run.Errors, '\n')+1]
	}
	if err != nil {
		return solver.Result{State: solver.Failed, Err: err, Took: run.Time, Log: run.Errors}
	}
	return solver.Result{State: solver.Known, Answer: model.AnswerOf(run.Output), Took: run.Time, Log: run.Errors}
}

// The exit codes of testlib, and those that it has when it is built for an ICPC package.
const (
	exitWrongAnswer  = 1
	exitPresentation = 2
	exitDirt         = 4 // more output than the checker read
	exitEarlyEnd     = 8
	exitPackageRight = 42
	exitPackageWrong = 43
)

func approves(run program.Result) bool {
	return run.Ending == program.Succeeded || run.Ending == program.Failed && run.ExitCode == exitPackageRight
}

func (p *Programs) validate(ctx context.Context, how way, call program.Call) error {
	validator := p.tool(validates)
	if validator.name == "" {
		return nil
	}
	run, err := validator.run(ctx, how, call)
	switch {
	case err != nil || approves(run):
		return err
	case run.Ending != program.Failed:
		return validator.failureOf(run)
	}
	return model.Say(solver.ErrRejected.Code, model.Text(validator.name), reasonOf(run))
}

// reasonOf is what a validator or a checker said, or else how it ended.
func reasonOf(run program.Result) model.Arg {
	for _, stream := range []string{run.Errors, run.Output} {
		if said := program.Complaint(stream); said != "" {
			return model.Text(said)
		}
	}
	return run.Status
}

// Check asks the setter's checker whether an output is right.
func (p *Programs) Check(ctx context.Context, in model.Input, output string, right model.Answer,
) (solver.Ruling, error) {
	return p.check(ctx, afresh, in, output, right)
}

// TryCheck is Check by the quickest way.
func (p *Programs) TryCheck(ctx context.Context, in model.Input, output string, right model.Answer,
) (solver.Ruling, error) {
	return p.check(ctx, quickly, in, output, right)
}

func (p *Programs) check(ctx context.Context, how way, in model.Input, output string, right model.Answer,
) (solver.Ruling, error) {
	checker := p.tool(checks)
	run, err := checker.run(ctx, how, program.Call{
		Arguments: []string{"input", "output", "answer"},
		Files:     map[string][]byte{"input": p.spec.Text(in), "output": []byte(output), "answer": right.File()},
	})
	if err != nil || approves(run) {
		return solver.Ruling{Accepted: err == nil}, err
	}
	if run.Ending == program.Failed {
		switch run.ExitCode {
		case exitWrongAnswer, exitPresentation, exitDirt, exitEarlyEnd, exitPackageWrong:
			return solver.Ruling{Reason: model.Say("reason.at", model.Text(checker.name), reasonOf(run))}, nil
		}
	}
	return solver.Ruling{}, checker.failureOf(run)
}

// Generate runs the setter's generator with a seed as its argument, and returns what it printed.
func (p *Programs) Generate(ctx context.Context, seed uint64) ([]byte, error) {
	call := program.Call{Arguments: []string{strconv.FormatUint(seed, 10)}}
	run, err := p.tool(generates).succeed(ctx, afresh, call)
	return []byte(run.Output), err
}
