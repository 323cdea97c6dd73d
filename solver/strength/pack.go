package strength

import (
	"context"
	"slices"
	"time"
)

// packing is the time that each lane has for editing one input.
func (pl *plan) packing() time.Duration {
	const brief, thorough, pruned = 20 * time.Millisecond, 40 * time.Millisecond, 6
	switch {
	case !pl.openEnded():
		return brief
	case pl.counted:
		return thorough
	}
	return (pl.Budget - pl.spent()) / time.Duration(2*(pruned+max(0, pl.full-pl.earlier-len(pl.chosen))))
}

// live lists the goals on which a better input could gain most.
func (pl *plan) live(like *Profile) []int {
	const mostRuns = 24
	goals := slices.DeleteFunc(slices.Clone(pl.aims), func(g int) bool {
		return pl.held(g)+pl.trivial[g] == 0 && pl.goals[g].holds == nil || pl.worthOfGoal(g, like) == worth{}
	})
	slices.SortStableFunc(goals, func(a, b int) int { return pl.worthOfGoal(b, like).compare(pl.worthOfGoal(a, like)) })
	runs := 0
	return slices.DeleteFunc(goals, func(g int) bool {
		if pl.goals[g].holds == nil {
			runs++
			return runs > mostRuns
		}
		return false
	})
}

// packed edits each leader in a lane of its own, and returns the best of the outcomes.
func (pl *plan) packed(ctx context.Context, leaders []*Profile, worthOf func(*Profile) worth) *Profile {
	slice := pl.packing()
	outcomes := make([]*Profile, pl.lanes())
	pl.round(ctx, func(l *lane, index int) {
		best := leaders[index/2%len(leaders)].copyFor(len(pl.goals))
		outcomes[index] = best
		live := pl.live(best)
		if pl.pace.of(best) > slice/10 {
			return
		}
		l.tryOn(best, live...)
		for l.within(slice) {
			if p := pl.improved(l, best, live, worthOf); p != nil {
				best = p
			}
		}
		outcomes[index] = best
	})
	return slices.MaxFunc(outcomes, func(a, b *Profile) int { return worthOf(a).compare(worthOf(b)) })
}

// improved tries one other input, and returns it if it is worth as much.
func (pl *plan) improved(l *lane, best *Profile, live []int, worthOf func(*Profile) worth) *Profile {
	c := l.varied(best)
	switch l.rng.IntN(8) {
	case 0:
		c = l.varied(l.parent(best.class))
	case 1:
		c = l.drawn(min(best.class, largest))
		if len(l.Puzzle.Situations) > 0 && best.class > readable {
			c = l.ordinary()
		}
	}
	p := l.run(c)
	if p == nil || pl.have[p.Input] {
		return nil
	}
	wanted := worthOf(best)
	var lost worth
	for _, g := range live { // most edits lose what the input is there for, which is quickly seen
		if best.results[g] != met {
			continue
		}
		l.tryOn(p, g)
		if !pl.known.meets(pl.goals, p, g) {
			part := pl.worthOfGoal(g, best)
			lost = worth{needed: lost.needed + part.needed, good: lost.good + part.good}
		}
		if 2*lost.needed > wanted.needed || wanted.needed == 0 && 2*lost.good > wanted.good {
			return nil
		}
	}
	l.tryOn(p, live...)
	if pl.openEnded() {
		p.marks = l.marksOf(p)
	}
	if worthOf(p).compare(wanted) < 0 {
		return nil
	}
	return p
}
