package strength

import (
	"cmp"
	"context"
	"slices"
	"time"

	"rockpool/model"
	"rockpool/model/testset"
	"rockpool/solver"
)

// Order describes a search.
type Order struct {
	Seed   uint64
	Budget time.Duration // for all of it
	Rivals []Rival
	// Enough, once it is closed, ends the search with what has been found. It may be nil.
	Enough   <-chan struct{}
	Progress func(done, total int) // may be nil
}

// Outcome is what a search has found.
type Outcome struct {
	Additions []Addition
	Faults    []Fault
	Gaps      int     // that the set will still have
	Unbroken  []Rival // those that should fail, and pass every case
	Broken    []Rival // those that should pass, and fail one
}

// schedule shares out a search's time.
type schedule struct {
	least, most time.Duration // for exploring
	packing     time.Duration // for each lane and chosen input
	whole       time.Duration // as progress is shown
}

// schedule is short where the goals are few and quick, and else fills the budget.
func (s *searching) schedule() schedule {
	const (
		brief, briefPacking       = time.Second, 20 * time.Millisecond
		thorough, thoroughPacking = 5 * time.Second, 40 * time.Millisecond
		packings                  = 2 * MostCases // of each core
	)
	switch {
	case !s.openEnded():
		return schedule{least: min(brief, s.Budget/2), most: s.Budget / 2, packing: briefPacking, whole: 3 * brief}
	case s.counted:
		return schedule{least: min(thorough, s.Budget/2), most: s.Budget / 2, packing: thoroughPacking, whole: 2 * thorough}
	}
	exploring := s.Budget * 62 / 100
	return schedule{least: exploring, most: exploring, packing: s.Budget / 5 / packings, whole: s.Budget}
}

func (s *searching) report(spent time.Duration) {
	const steps = 100
	if s.Progress != nil {
		s.Progress(min(steps-1, int(steps*spent/s.schedule().whole)), steps)
	}
}

// Strengthen searches for cases that close a set's gaps and, where no list of mistakes says what
// is enough, for those that fill it up best. It fails only if the context is done.
func Strengthen(ctx context.Context, r *Report, o Order) (Outcome, error) {
	pl := newPlan(r, o)
	pl.aims = pl.where(func(g int) bool {
		return g >= len(r.Goals) || r.Counts[g] < r.Goals[g].Wanted() || r.Goals[g].Kind == Mutant
	})
	needs := func(g int) bool { return g >= len(r.Goals) || r.Possible(g) && r.Counts[g] < r.Goals[g].Wanted() }
	if !r.Puzzle.Own() && !slices.ContainsFunc(pl.aims, needs) {
		return Outcome{}, nil
	}
	times := pl.schedule()
	pl.takeCases(ctx)
	pl.explore(ctx, times.least, times.most)
	pl.audit(ctx, o.Budget/30)
	faults := pl.shrunkFaults(ctx, o.Budget/12)
	pl.faults = faults
	pl.Budget = o.Budget * 88 / 100
	pl.chooseAll(ctx, times.packing)
	pl.shrinkReadable(ctx)
	pl.settle(ctx)
	if !slices.EqualFunc(faults, pl.faults, func(a, b Fault) bool { return a.Input == b.Input }) {
		faults = pl.shrunkFaults(ctx, o.Budget/30)
	}
	if ctx.Err() != nil {
		return Outcome{}, ctx.Err()
	}
	return pl.outcome(faults), nil
}

func newPlan(r *Report, o Order) *plan {
	e := newExaminer(r.Study, o.Rivals)
	known := e.given()
	copy(known, r.known)
	pl := &plan{searching: newSearch(e, known, nil, o), have: map[model.Input]bool{}, earlier: len(r.Cases) + r.Skipped}
	for _, p := range r.Profiles {
		pl.have[p.Input] = true
		pl.cases = append(pl.cases, p.copyFor(len(e.goals)))
	}
	return pl
}

// takeCases lets the set's own cases hold records and be grown from, and runs the rivals on them.
func (pl *plan) takeCases(ctx context.Context) {
	const mostTaken = 2 * MostCases
	if !pl.openEnded() && len(pl.Rivals) == 0 {
		return
	}
	ctx, stop := context.WithTimeout(ctx, pl.Budget/5)
	defer stop()
	taken := slices.SortedStableFunc(slices.Values(pl.cases), func(a, b *Profile) int {
		return cmp.Or(b.Input.Area()-a.Input.Area(), cmp.Compare(b.Answer, a.Answer))
	})
	if len(taken) > mostTaken {
		taken = slices.Concat(taken[:mostTaken/2], taken[len(taken)-mostTaken/2:])
	}
	rivals := pl.where(func(g int) bool { return pl.goals[g].Kind == Program })
	pl.round(ctx, func(l *lane, index int) {
		for i := index; i < len(taken) && ctx.Err() == nil; i += pl.lanes() {
			p := taken[i]
			p.class = classOf(pl.Puzzle, p.Input)
			pl.trace(ctx, p)
			l.tryOn(p, slices.DeleteFunc(slices.Clone(rivals), func(g int) bool { return l.now.held(g) > 0 })...)
			p.marks = pl.marksOf(p)
			l.keep(p, true)
		}
	})
}

// settle verifies the plan, and chooses again in the place of what it had to drop.
func (pl *plan) settle(ctx context.Context) {
	const mostRounds = 4
	sound := map[*Profile]bool{}
	for round := 1; pl.verify(ctx, sound) > 0 && round < mostRounds; round++ {
		pl.chooseAll(ctx, 0)
	}
}

func (pl *plan) outcome(faults []Fault) Outcome {
	o := Outcome{Additions: pl.additions(), Faults: faults, Gaps: pl.gaps()}
	pl.remember(pl.known)
	for g, goal := range pl.goals {
		switch {
		case goal.Kind != Program:
		case goal.Rival.ShouldPass && pl.count(g) > 0:
			o.Broken = append(o.Broken, *goal.Rival)
		case !goal.Rival.ShouldPass && pl.count(g) == 0:
			o.Unbroken = append(o.Unbroken, *goal.Rival)
		}
	}
	return o
}

// Close searches for one input, as small as it can find, that meets a goal. It may find none.
func Close(ctx context.Context, r *Report, goal int, o Order) (Outcome, error) {
	pl := newPlan(r, o)
	pl.aims = []int{goal}
	pl.enough = 1
	pl.explore(ctx, 0, o.Budget*3/4)
	pl.recount()
	pl.before[goal] = 0
	for _, p := range pl.leading(pl.members(), 1, pl.worthOf) {
		shrinking, stop := context.WithTimeout(ctx, o.Budget/4)
		p = pl.shrunk(shrinking, p, pl.aims, func(in model.Input) bool { return !pl.have[in] })
		stop()
		pl.choose(p)
	}
	pl.verify(ctx, map[*Profile]bool{})
	if ctx.Err() != nil {
		return Outcome{}, ctx.Err()
	}
	outcome := pl.outcome(pl.shrunkFaults(ctx, o.Budget/8))
	for i := range outcome.Additions {
		outcome.Additions[i].For = []Goal{r.Goals[goal]}
	}
	return outcome, nil
}

// Stream yields, as soon as it is found, the first board for each of a puzzle's own goals.
func Stream(ctx context.Context, p *solver.Puzzle, seed uint64, yield func(model.Board)) {
	r := Measure(ctx, Study{Puzzle: p}, testset.Set{Spec: p.Spec}, nil, nil)
	if r == nil {
		return
	}
	pl := newPlan(r, Order{Seed: seed, Budget: time.Minute})
	pl.aims = pl.direct()
	pl.enough = 1
	pl.onFirst = func(found *Profile) { yield(found.Input.First()) }
	pl.explore(ctx, 0, pl.Budget)
}
