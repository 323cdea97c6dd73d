package strength

import (
	"slices"
	"time"
)

// hasHadItsShare keeps the setter's programs, however slow, to about a third of the time.
func (l *lane) hasHadItsShare(g int) bool {
	if l.goals[g].Kind != Program {
		return false
	}
	return l.devoted[g]+l.now.devoted[g] > (l.spent()+l.pace.slice())*2/time.Duration(3*len(l.Rivals))
}

// followed lists the programs whose running time on this profile is of interest.
func (l *lane) followed(p *Profile) (goals []int) {
	if p.class < largest {
		return nil
	}
	goals = l.where(func(g int) bool { return l.goals[g].Kind == Program && l.now.held(g) == 0 && !l.hasHadItsShare(g) })
	for _, g := range l.slow {
		if l.pace.isCheap(p) && l.rng.IntN(len(l.slow)) == 0 {
			goals = append(goals, g)
		}
	}
	return goals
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
