package strength

import (
	"context"
	"math/bits"
	"slices"
	"time"

	"rockpool/model"
	"rockpool/solver"
)

// chooseAll fills a plan: the heavy boards, then what is needed, and then what is good.
// Each input is first edited for a while to do more, as a set has room for few.
func (pl *plan) chooseAll(ctx context.Context) {
	mostHeavy := pl.full * 28 / 100
	pl.recount()
	spare := func() bool { return pl.openEnded() && pl.earlier+len(pl.chosen) < pl.full }
	for len(pl.chosen) < mostHeavy && spare() {
		next := pl.leading(pl.members(), 1, func(p *Profile) worth {
			if w := pl.worthOfRecords(p); p.class == largest && w.good >= heavy {
				return worth{needed: w.good, good: pl.worthOf(p).needed}
			}
			return worth{}
		})
		if len(next) == 0 {
			break
		}
		pl.choose(next[0])
	}
	pl.complete(ctx, pl.chosen...)
	heavies := len(pl.chosen)
	pl.chooseWhile(ctx, func(p *Profile) worth {
		if w := pl.worthOf(p); w.needed > 0 {
			return w
		}
		return worth{}
	})
	pl.prune(pl.chosen[heavies:])
	for len(pl.chosen) > pl.room() {
		pl.drop(slices.MinFunc(pl.chosen, func(a, b *Profile) int { return pl.loss(a).compare(pl.loss(b)) }))
	}
	pl.chooseWhile(ctx, func(p *Profile) worth {
		tooTrivial := 4*pl.trivials > len(pl.chosen)
		switch {
		case pl.earlier+len(pl.chosen) >= pl.full:
		case solver.Trivial(p.Answer) && 4*(pl.trivials+1) > pl.full-pl.earlier && pl.values[record{class: medium}] > 0:
		case tooTrivial && pl.earlier <= pl.full/2 && !solver.Trivial(p.Answer), spare():
			return worth{good: richness(p) + pl.worthOf(p).good}
		}
		return worth{}
	})
}

// richness stands for what no goal shows: the more that happens on the way to an answer, the more can go wrong.
func richness(p *Profile) int {
	const richEnough = 255
	if solver.Trivial(p.Answer) {
		return 1
	}
	return bits.Len(uint(min(p.Input.Area(), richEnough))) + bits.Len(uint(min(p.Answer, richEnough)))
}

// chooseWhile adds the best input, edited to be better, until none is worth anything.
func (pl *plan) chooseWhile(ctx context.Context, worthOf func(*Profile) worth) {
	for len(pl.chosen) < 2*MostCases {
		leaders := pl.leading(pl.members(), pl.lanes(), worthOf)
		if len(leaders) == 0 {
			return
		}
		best := leaders[0]
		if !pl.over(ctx) && !pl.settling {
			best = pl.packed(ctx, leaders, pl.packing(), worthOf)
			pl.report(pl.spent())
		}
		pl.choose(best)
		pl.complete(ctx, best)
	}
}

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
func (pl *plan) packed(ctx context.Context, leaders []*Profile, slice time.Duration, worthOf func(*Profile) worth) *Profile {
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

// complete tries on chosen inputs the goals that the plan has few inputs for, so that they count.
// On a dear input it tries only what nothing else has met.
func (pl *plan) complete(ctx context.Context, chosen ...*Profile) {
	const plenty = 4
	for few := range slices.Chunk(chosen, pl.lanes()) {
		pl.round(ctx, func(l *lane, index int) {
			if index >= len(few) {
				return
			}
			p := few[index]
			l.tryOn(p, pl.direct()...)
			if pl.over(ctx) {
				return
			}
			l.runOn(p, slices.DeleteFunc(slices.Clone(pl.aims), func(g int) bool {
				if !pl.pace.isCheap(p) {
					return pl.count(g) > 0 || pl.held(g) == 0 || pl.goals[g].Kind == Mutant && !pl.needsSize(g)
				}
				return pl.count(g) >= plenty || pl.held(g) == 0
			}))
		})
		for _, p := range few {
			pl.known.learn(pl.goals, p)
		}
		pl.recount()
	}
}

// prune drops those of some chosen inputs that others have made needless, the largest first.
func (pl *plan) prune(chosen []*Profile) {
	chosen = slices.Clone(chosen)
	sortBySize(chosen)
	for _, p := range slices.Backward(chosen) {
		if pl.loss(p).needed == 0 {
			pl.drop(p)
		}
	}
}

func sortBySize(profiles []*Profile) {
	slices.SortStableFunc(profiles, func(a, b *Profile) int { return a.Input.Area() - b.Input.Area() })
}

// shrinkReadable makes the small boards that are there for mistakes as plain as they can be.
func (pl *plan) shrinkReadable(ctx context.Context) {
	for _, p := range slices.Clone(pl.chosen) {
		if !isReadable(p.Input) || pl.over(ctx) {
			continue
		}
		pl.drop(p)
		goals := slices.DeleteFunc(slices.Clone(pl.aims), func(g int) bool {
			return !pl.known.meets(pl.goals, p, g) || pl.worthOfGoal(g, p).needed == 0
		})
		if slices.ContainsFunc(goals, func(g int) bool { return pl.goals[g].Kind == Mistake }) {
			p = pl.shrunk(ctx, p, goals, func(in model.Input) bool { return !pl.have[in] })
		}
		pl.choose(p)
		pl.complete(ctx, p)
	}
}
