package strength

import (
	"context"
	"slices"
	"strings"
	"time"

	"rockpool/model"
)

// MostForMutants is on how many cases of a set mutants are run, as each run costs more than all else in a report.
const MostForMutants = 200

// tryMutants runs each mutant until a case catches it. One that some input is known to catch runs
// on them all if it must. Any other may be the same program, and gets only a share of the time.
func (m *measuring) tryMutants(ctx context.Context) {
	const share = 20 * time.Millisecond
	open := m.where(func(g int) bool { return m.goals[g].Kind == Mutant })
	spent := make([]time.Duration, len(m.goals))
	settle := func(profiles []*Profile) {
		for _, p := range profiles {
			open = slices.DeleteFunc(open, func(g int) bool {
				if p.results[g] == missed && p.trace.Touched[m.goals[g].mutant] {
					spent[g] += m.pace.of(p)
				}
				return p.results[g] == met
			})
		}
	}
	waiting := m.inTurn()
	for step := 2; len(waiting) > 0 && len(open) > 0 && ctx.Err() == nil; step = min(step+step/2, 64) {
		some := waiting[:min(step, len(waiting))]
		waiting = waiting[len(some):]
		model.InParallel(len(some), func(i int) { m.try(ctx, some[i], open...) })
		settle(some)
		open = slices.DeleteFunc(open, func(g int) bool { return m.r.known[g] == notAtAll && spent[g] > share })
		m.advance(len(some))
	}
}

// inTurn orders the cases for mutants so that they are caught soon and cheaply: the smallest first.
// Of a large set it takes those that a search has added and the latest, and others evenly by size.
func (m *measuring) inTurn() []*Profile {
	const latest, evenly = 20, MostForMutants / 4
	var taken, others []*Profile
	for i, c := range slices.Backward(m.r.Cases) {
		searched := c.Origin != "" && !strings.HasPrefix(c.Origin, "generate ")
		if (searched || len(taken) < latest) && len(taken) < MostForMutants-evenly {
			taken = append(taken, m.r.Profiles[i])
		} else {
			others = append(others, m.r.Profiles[i])
		}
	}
	sortBySize(others)
	room := min(MostForMutants-len(taken), len(others))
	for i := range room {
		taken = append(taken, others[(i+1)*len(others)/room-1])
	}
	slices.Reverse(taken)
	sortBySize(taken)
	return taken
}
