package strength

import (
	"slices"
	"time"
)

// hasHadItsShare keeps the setter's programs, however slow, to about a third of two cores' time,
// and the slow mutants to a fifth.
func (l *lane) hasHadItsShare(g int) bool {
	sharers := 5 * len(l.slow)
	if l.goals[g].Kind == Program {
		sharers = 3 * len(l.Rivals)
	}
	return (l.devoted[g]+l.now.devoted[g])*time.Duration(sharers) > 2*(l.spent()+l.pace.slice())
}

// worthRunning spares a dear input the mutants that others have caught,
// and mostly those that may be the same program.
func (l *lane) worthRunning(p *Profile, goals []int) []int {
	const caught = 2
	if l.pace.isCheap(p) {
		return goals
	}
	luck := l.rng.IntN(4)
	return slices.DeleteFunc(goals, func(g int) bool {
		switch {
		case l.goals[g].Kind != Mutant:
			return false
		case l.now.held(g) >= caught:
			return true
		case l.needsSize(g) && l.now.held(g) == 0:
			return luck > 1
		}
		return luck > 0
	})
}

// runOn runs as many of some programs on a profile as a share of time allows, the most urgent first.
func (l *lane) runOn(p *Profile, goals []int) {
	const fewest, plenty = 2, 200
	share := 3 * l.pace.slice()
	until := l.used() + share
	goals = slices.DeleteFunc(slices.Clone(goals), func(g int) bool {
		return l.goals[g].Kind == Mutant && !l.takesMutants(l.ctx, p)
	})
	if l.pace.of(p)*plenty > share {
		l.rng.Shuffle(len(goals), func(i, j int) { goals[i], goals[j] = goals[j], goals[i] })
		slices.SortStableFunc(goals, func(a, b int) int { return l.urgency(b) - l.urgency(a) })
	}
	runs := 0
	for _, g := range goals {
		if l.costsARun(p, g) {
			runs++
			if runs > fewest && l.goals[g].Kind == Mutant && !l.within(until) {
				continue
			}
		}
		l.tryOn(p, g)
	}
}

// urgency puts the setter's programs first, and then mutants that nothing has caught or even touched.
func (l *lane) urgency(g int) int {
	switch {
	case l.goals[g].Kind == Program:
		return 3
	case l.now.held(g) > 0:
		return 0
	case l.runs[g] < 3:
		return 2
	}
	return 1
}
