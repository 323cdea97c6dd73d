package strength

import (
	"context"
	"math/bits"
	"slices"

	"rockpool/model"
	"rockpool/solver"
)

// chooseAll fills a plan: the heavy boards, then what is needed, and then what is good.
// Each input is first edited for a while to do more, as a set has room for few.
func (pl *plan) chooseAll(ctx context.Context) {
	pl.recount()
	pl.chooseHeavy(ctx)
	heavies := len(pl.chosen)
	pl.chooseWhile(ctx, pl.worthIfNeeded)
	pl.prune(pl.chosen[heavies:])
	for len(pl.chosen) > pl.room() {
		pl.drop(slices.MinFunc(pl.chosen, func(a, b *Profile) int { return pl.loss(a).compare(pl.loss(b)) }))
	}
	pl.chooseWhile(ctx, pl.worthAsFilling)
}

func (pl *plan) isFull() bool { return pl.earlier+len(pl.chosen) >= pl.full }

// chooseHeavy gives up to a good quarter of a set to the largest boards that hold records.
func (pl *plan) chooseHeavy(ctx context.Context) {
	const percent = 28
	for pl.openEnded() && !pl.isFull() && 100*len(pl.chosen) < percent*pl.full {
		next := pl.leading(pl.members(), 1, func(p *Profile) worth {
			weight := pl.worthOfRecords(p).good
			if p.class != largest || weight < heavy {
				return worth{}
			}
			return worth{needed: weight, good: pl.worthOf(p).needed}
		})
		if len(next) == 0 {
			break
		}
		pl.choose(next[0])
	}
	pl.complete(ctx, pl.chosen...)
}

func (pl *plan) worthIfNeeded(p *Profile) worth {
	w := pl.worthOf(p)
	if w.needed == 0 {
		return worth{}
	}
	return w
}

// worthAsFilling keeps trivial answers to a quarter of a set, if the puzzle has others. Where
// a list says what is enough, it adds only to bring that about.
func (pl *plan) worthAsFilling(p *Profile) worth {
	trivial := solver.Trivial(p.Answer)
	hasOthers := slices.ContainsFunc(pl.chosen, func(c *Profile) bool { return !solver.Trivial(c.Answer) })
	dilutes := !trivial && 4*pl.trivials > len(pl.chosen) && pl.earlier <= pl.full/2
	switch {
	case pl.isFull(), !pl.openEnded() && !dilutes:
		return worth{}
	case trivial && hasOthers && 4*(pl.trivials+1) > pl.full-pl.earlier:
		return worth{}
	}
	return worth{good: 1 + richness(p)/(1+pl.alike[p.printed]) + pl.worthOf(p).good}
}

// richness stands for what no goal shows: the more that happens on the way to an answer, the more can go wrong.
func richness(p *Profile) int {
	const richEnough = 63
	if solver.Trivial(p.Answer) {
		return 0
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
		if !pl.over(ctx) {
			best = pl.packed(ctx, leaders, worthOf)
			pl.report(pl.spent())
		}
		pl.choose(best)
		pl.complete(ctx, best)
	}
}

// complete tries on chosen inputs the goals that the plan has few inputs for, so that they count.
func (pl *plan) complete(ctx context.Context, chosen ...*Profile) {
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
			l.runOn(p, slices.DeleteFunc(slices.Clone(pl.aims), func(g int) bool { return !pl.isWorthTrying(p, g) }))
		})
		for _, p := range few {
			pl.known.learn(pl.goals, p)
		}
		pl.recount()
	}
}

// isWorthTrying spares a dear input all but what takes such an input.
func (pl *plan) isWorthTrying(p *Profile, g int) bool {
	const plenty = 4
	switch {
	case pl.goals[g].Kind == Program:
		return pl.count(g) == 0
	case pl.held(g) == 0:
		return false
	case pl.pace.isCheap(p):
		return pl.count(g) < plenty
	}
	return pl.count(g) == 0 && pl.needsSize(g)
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
