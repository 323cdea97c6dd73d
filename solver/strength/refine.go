package strength

import (
	"context"
	"slices"

	"rockpool/model"
	"rockpool/model/edit"
	"rockpool/solver"
)

func (l *lane) small() class { return solver.Pick(l.rng, tiny, readable, readable) }

// reduce shrinks an input for a rare goal. Its turns and edits then find the goal's kin, at little cost.
func (l *lane) reduce() {
	const rare = 16
	goals := slices.DeleteFunc(slices.Clone(l.aims), func(g int) bool {
		return l.goals[g].Kind < Mutant || l.held(g) == 0 || l.hardness(g) < rare || !l.wants(l.now, g, tiny)
	})
	if len(goals) == 0 {
		l.take(l.varied(l.parent(l.small())), true)
		return
	}
	g := solver.Pick(l.rng, goals...)
	holders := slices.DeleteFunc(slices.Clone(l.keepers), func(p *Profile) bool { return p.results[g] != met })
	sortBySize(holders)
	in := holders[l.rng.IntN(1+l.rng.IntN(len(holders)))].Input
	until := l.used() + 4*l.pace.slice()
	ctx, stop := context.WithCancel(l.ctx)
	defer stop()
	in = l.shrunkInput(ctx, in, func(smaller model.Input) bool {
		if !l.within(until) {
			stop()
			return false
		}
		p := l.run(candidate{input: smaller})
		if p != nil {
			l.cost += l.try(l.ctx, p, g)
		}
		return p != nil && p.results[g] == met
	})
	if !slices.ContainsFunc(holders, func(p *Profile) bool { return p.Input == in }) {
		l.take(candidate{input: in}, true)
	}
	for range edit.Symmetries / 2 {
		l.take(candidate{input: l.Puzzle.Alone(l.mended(l.turned(in.First())))}, true)
	}
}

// climb edits the holder of a record for as long as it gains.
func (l *lane) climb() {
	const patience = 150
	slice := l.pace.slice()
	dearest := slice / 10
	if !l.rehearses() && !l.counted { // it is then the reference's work that costs, and single cells matter
		dearest = l.Budget / 400
	}
	contests := slices.DeleteFunc(slices.Clone(l.records), func(r record) bool {
		climbs := r.measure <= deepestCalls || r.measure == slowedDown && r.class == largest && l.follows(r.index)
		return !climbs || r.class == rehearsal || l.pace.of(l.best[r]) > dearest || r.look != "" && l.rng.IntN(4) > 0
	})
	if len(contests) == 0 {
		l.cost += slice
		return
	}
	contest := solver.Pick(l.rng, contests...)
	best := l.best[contest]
	value := l.values[contest]
	start := best
	for idle := 0; idle < patience && l.within(4*slice); idle++ {
		p := l.run(l.varied(best))
		if p == nil {
			continue
		}
		l.measureFor(contest, p)
		marks := l.marksOf(p)
		at := slices.IndexFunc(marks, func(m mark) bool { return m.record == contest })
		if at < 0 || marks[at].value < value {
			continue
		}
		if marks[at].value > value {
			idle = 0
		}
		best = p
		value = marks[at].value
	}
	if best != start {
		l.consider(best, true)
	}
}

// measureFor runs what a contest needs beyond the answer. An engine's comes with no steps.
func (l *lane) measureFor(contest record, p *Profile) {
	switch {
	case contest.measure == slowedDown:
		l.clock(p)
	case p.trace == nil && contest.measure != longestAnswer && l.trace(l.ctx, p):
		l.cost += l.pace.of(p)
	}
}
