package strength

import (
	"context"
	"slices"
	"time"
)

// Trial is how a rival does on the strengthened set, or on one of its subtasks.
type Trial struct {
	Rival   Rival
	Subtask string
	Passes  bool
}

// leastPatience is what a step that checks the result gets, however short the search.
const leastPatience = 3 * time.Second

// isMet tries a goal on the set's cases and the chosen ones, as far as the search had no time to, until one meets it.
// It is not sure if the context ends first.
func (pl *plan) isMet(ctx context.Context, g int) (is, sure bool) {
	cases := slices.Concat(pl.cases, pl.chosen)
	sortBySize(cases)
	has := func(r result) bool {
		return slices.ContainsFunc(cases, func(p *Profile) bool { return p.results[g] == r })
	}
	is = has(met) || slices.ContainsFunc(cases, func(p *Profile) bool {
		pl.try(ctx, p, g)
		return p.results[g] == met
	})
	return is, is || !has(untried)
}

// trials says how each rival does, and nothing of one that a case might yet break. It then looks
// again at the mutants that seem to be gaps.
func (pl *plan) trials(ctx context.Context, patience time.Duration) (trials []Trial) {
	ctx, stop := context.WithTimeout(ctx, max(patience, leastPatience))
	defer stop()
	for _, g := range pl.where(func(g int) bool { return pl.goals[g].Kind == Program }) {
		if fails, sure := pl.isMet(ctx, g); sure {
			trials = append(trials, Trial{Rival: *pl.goals[g].Rival, Subtask: pl.Subtask, Passes: !fails})
		}
	}
	for _, g := range pl.where(pl.isGap) {
		pl.isMet(ctx, g)
	}
	pl.recount()
	return trials
}
