package dialog

import (
	"context"
	"math/rand/v2"
	"time"

	"rockpool/model/testset"
	"rockpool/solver/strength"
	"rockpool/ui/task"
	"rockpool/ui/workspace"
	"rockpool/ui/workspace/job"
)

// Strengthen adds cases until the set has no gap.
func Strengthen(e Env) {
	words := e.Words
	search := task.Strengthening{Library: e.Work.Puzzles, Puzzle: e.Work.Puzzle(), Seed: 1}
	search.Budget = task.StrengthenSeconds * time.Second
	set := e.Work.Set()
	earlier := e.Work.Strength.Report
	e.Work.View.ShowTab(workspace.StrengthTab)
	wait(e, "strength.adding", func(ctx context.Context, progress job.Progress) ([]testset.Case, error) {
		search.Progress = progress
		result, err := search.All(ctx, words, set, earlier)
		return result.Cases, err
	}, e.addMade)
}

// CloseGap adds one case that meets a goal of a report.
func CloseGap(e Env, r *strength.Report, goal int) {
	words := e.Words
	search := task.Strengthening{Seed: rand.Uint64(), Budget: task.OneGoalSeconds * time.Second}
	wait(e, "search.working", func(ctx context.Context, progress job.Progress) (task.Strengthened, error) {
		search.Progress = progress
		return search.One(ctx, words, r, goal)
	}, func(result task.Strengthened, err error) {
		e.Work.Report(err)
		if err == nil {
			addForGoal(e, r, goal, result.Cases)
		}
	})
}

// addForGoal adds cases, and shows what the goal's mistake does on the first.
func addForGoal(e Env, r *strength.Report, goal int, cases []testset.Case) {
	if r.Puzzle != e.Work.Puzzle() {
		return
	}
	e.Work.Batch(func() {
		e.addMade(task.Numbered(e.Work.Set(), cases), nil)
		e.Work.Strength.ShowRival(r.Goals[goal])
	})
}
