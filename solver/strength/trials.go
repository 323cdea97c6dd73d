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

// trials runs each rival on the cases that the search had no time for, until it fails one.
// It says nothing of a rival that has failed none when time is up, as the rest might break it.
func (pl *plan) trials(ctx context.Context, patience time.Duration) (trials []Trial) {
	ctx, stop := context.WithTimeout(ctx, max(patience, leastPatience))
	defer stop()
	cases := slices.Concat(pl.cases, pl.chosen)
	sortBySize(cases)
	for _, g := range pl.where(func(g int) bool { return pl.goals[g].Kind == Program }) {
		has := func(r result) bool {
			return slices.ContainsFunc(cases, func(p *Profile) bool { return p.results[g] == r })
		}
		fails := has(met) || slices.ContainsFunc(cases, func(p *Profile) bool {
			pl.try(ctx, p, g)
			return p.results[g] == met
		})
		if fails || !has(untried) {
			trials = append(trials, Trial{Rival: *pl.goals[g].Rival, Subtask: pl.Subtask, Passes: !fails})
		}
	}
	return trials
}
