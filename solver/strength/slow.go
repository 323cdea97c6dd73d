package strength

import (
	"cmp"
	"slices"
	"time"
)

// A mutant that is right but slow, as with no memo or no visited set, stands for the programs that
// blow up. The reference's own work says nothing of where they do, so a search follows a few such mutants.

// chooseSlow follows the slowest, one to a line.
func (s *searching) chooseSlow() {
	const mostFollowed = 3
	slow := s.where(func(g int) bool { return s.slowness[g] > 0 })
	rank := func(g int) int64 { // one that is followed keeps its place unless it is clearly beaten
		if slices.Contains(s.slow, g) {
			return 2 * s.slowness[g]
		}
		return s.slowness[g]
	}
	slices.SortStableFunc(slow, func(a, b int) int { return cmp.Compare(rank(b), rank(a)) })
	s.slow = nil
	for _, g := range slow {
		sameLine := func(other int) bool { return s.goals[other].Mutant.Line == s.goals[g].Mutant.Line }
		if len(s.slow) < mostFollowed && !slices.ContainsFunc(s.slow, sameLine) {
			s.slow = append(s.slow, g)
		}
	}
}

// follows reports whether a program's running time is kept as a record.
func (s *searching) follows(g int) bool {
	return s.goals[g].Kind == Program || slices.Contains(s.slow, g)
}

func (l *lane) noteSlowness(p *Profile) {
	for _, slowed := range p.slowed {
		if slowed.finished && l.goals[slowed.goal].Kind == Mutant {
			l.now.slowness[slowed.goal] = max(l.now.slowness[slowed.goal], slowed.length/max(1, p.work))
		}
	}
}

// clock times the followed programs on a largest board or a rehearsal, as far as their shares allow.
func (l *lane) clock(p *Profile) {
	if p.class < largest {
		return
	}
	l.tryOn(p, l.where(func(g int) bool {
		return l.goals[g].Kind == Program && l.now.held(g) == 0 && !l.hasHadItsShare(g)
	})...)
	for _, g := range l.slow {
		if l.pace.isCheap(p) && !l.hasHadItsShare(g) {
			l.clockMutant(p, g)
		}
	}
}

// clockMutant lets a mutant run for some times its record, until that would pass the time limit.
func (l *lane) clockMutant(p *Profile, g int) {
	const leap, rehearsalShare = 8, 30
	enough := int64(l.Puzzle.TimeLimit / l.pace.step)
	if p.class == rehearsal {
		enough /= rehearsalShare
	}
	contest := record{class: p.class, measure: slowedDown, index: g}
	best := max(l.values[contest], l.now.values[contest])
	if best >= enough || !l.takesMutants(l.ctx, p) || !p.trace.Touched[l.goals[g].mutant] {
		return
	}
	before := l.used()
	p.slowed = slices.DeleteFunc(p.slowed, func(slowed slowing) bool { return slowed.goal == g })
	steps := l.tryMutant(l.ctx, p, g, min(enough, max(l.mostSteps(p), leap*best)))
	l.cost += l.pace.start + l.pace.step*time.Duration(steps)
	l.now.devoted[g] += l.used() - before
	l.noteSlowness(p)
}
