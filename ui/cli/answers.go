package cli

import (
	"context"

	"rockpool/model"
	"rockpool/model/testset"
	"rockpool/solver"
	"rockpool/solver/check"
	"rockpool/storage"
	"rockpool/ui/task"
)

// answerTo waits for the answer to a valid input, and names under a path whatever is found.
// The status is Solved unless the reference failed.
func (p *Program) answerTo(ctx context.Context, puzzle *solver.Puzzle, in model.Input, path string,
) (check.Status, error) {
	c := &testset.Case{Spec: puzzle.Spec, Input: in, AnswerSource: testset.Reference}
	status := check.Peek(puzzle, c) // an interrupted search still has the answer to its best board
	if status.Waiting() {
		status = check.Await(ctx, puzzle, c)
	}
	if status.Waiting() {
		return status, ctx.Err()
	}
	for _, f := range status.Findings {
		p.noteFindings("", model.FileFinding{Path: path, Finding: f})
	}
	return status, nil
}

// survey checks a set, and waits for its answers.
func (p *Program) survey(ctx context.Context, puzzle *solver.Puzzle, set testset.Set) (check.Survey, error) {
	if puzzle == nil || puzzle.Answers.Instant() { // too quick for a bar
		return check.Set(ctx, puzzle, set, nil)
	}
	if puzzle == p.library.Of(puzzle.Spec) { // and not one that stands in for it
		if err := p.prepare(ctx, puzzle); err != nil {
			return check.Survey{}, err
		}
	}
	report, finish := p.progress("cli.solving")
	defer finish()
	return check.Set(ctx, puzzle, set, report)
}

// solvedCases lists the cases that have an answer, and names those on which the reference failed.
func (p *Program) solvedCases(ctx context.Context, puzzle *solver.Puzzle, set testset.Set, folder string,
) (solved []*testset.Case, err error) {
	if err := p.needAnswers(ctx, puzzle); err != nil {
		return nil, err
	}
	survey, err := p.survey(ctx, puzzle, set)
	if err != nil {
		return nil, err
	}
	for i, c := range set.Cases {
		if survey.Statuses[i].Solved() {
			solved = append(solved, c)
		}
		p.noteUnsolved(folder, survey.ProblemsOf(i))
	}
	return solved, nil
}

func (p *Program) noteUnsolved(folder string, problems []model.FileFinding) {
	for _, problem := range problems {
		if problem.Finding.Kind == model.Unsolved || problem.Finding.Is(solver.ErrRejected) {
			p.noteFindings(folder, problem)
		}
	}
}

// saveWith adds cases to a set, saves it with their answers, and returns it as it was saved.
// A case on which the reference failed is saved without an answer.
func saveWith(
	ctx context.Context, store *storage.Store, set testset.Set, puzzle *solver.Puzzle, cases []testset.Case,
) (testset.Set, error) {
	set, _, err := check.WriteAnswers(ctx, puzzle, task.Add(set, cases))
	if err != nil {
		return set, err
	}
	saved, err := store.Save(set, false)
	if err != nil {
		return set, err
	}
	return saved.Set, nil
}
