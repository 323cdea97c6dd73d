package strength

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"rockpool/model"
	"rockpool/solver"
	"rockpool/solver/generate"
)

// searching is the state of one search. It goes in rounds: lanes work side by side from
// the same pool, and what they have found is then admitted in order.
type searching struct {
	*examiner
	Order
	pool
	known  knowledge
	aims   []int // the goals that it is for
	enough int   // how many inputs to keep for each

	slow   []int // mutants that are right but slow
	isSlow []bool
	faults []Fault

	enlargements map[record]int // how often a record's holder in rehearsal has been drawn large

	onFirst func(*Profile) // hears of the first input for any goal; may be nil

	// counted is true where work is reckoned and not timed, so that a seed gives the same set.
	counted bool
	began   time.Time
	charged time.Duration
	streams int
	answers int // inputs that the reference has answered
	failed  int // and those that it has not
}

func newSearch(e *examiner, known knowledge, aims []int, o Order) *searching {
	const keptForEach = 6
	return &searching{
		examiner: e,
		Order:    o,
		pool:     pool{standing: newStanding(len(e.goals)), kept: map[model.Input]bool{}, best: map[record]*Profile{}},
		known:    known,
		aims:     aims,
		enough:   keptForEach,
		isSlow:   make([]bool, len(e.goals)),
		counted:  !e.Puzzle.Own(),
		began:    time.Now(),

		enlargements: map[record]int{},
	}
}

// spent is how long the search has gone on, or would have on two cores.
func (s *searching) spent() time.Duration {
	if s.counted {
		return s.charged / 2
	}
	return time.Since(s.began)
}

// over reports whether the user or the clock has ended the search.
func (s *searching) over(ctx context.Context) bool {
	select {
	case <-s.Enough:
		return true
	default:
		return ctx.Err() != nil || time.Since(s.began) > s.Budget
	}
}

// lane is one worker's part of a round.
type lane struct {
	*searching
	ctx context.Context // it lives for one round
	rng *rand.Rand
	now standing

	found    []*Profile
	failures []Fault
	answered int
	started  time.Time
	cost     time.Duration
}

func (s *searching) lanes() int {
	const countedLanes = 4
	if s.counted {
		return countedLanes
	}
	return 2 * runtime.GOMAXPROCS(0)
}

// round runs some work in each lane, and admits what they have found.
func (s *searching) round(ctx context.Context, work func(l *lane, index int)) {
	lanes := make([]*lane, s.lanes())
	for i := range lanes {
		s.streams++
		lanes[i] = &lane{searching: s, ctx: ctx, rng: solver.NewRand(s.Seed, s.streams)}
	}
	model.InParallel(len(lanes), func(i int) {
		l := lanes[i]
		l.now = standing{
			holders: slices.Clone(s.holders),
			trivial: slices.Clone(s.trivial),
			tries:   make([]int, len(s.goals)),
			runs:    make([]int, len(s.goals)),
			steered: make([]time.Duration, len(s.goals)),
			values:  map[record]int64{},
		}
		l.started = time.Now()
		work(l, i)
	})
	for _, l := range lanes {
		s.charged += l.cost
		s.answers += l.answered
		s.failed += len(l.failures)
		for g, tries := range l.now.tries {
			s.tries[g] += tries
			s.runs[g] += l.now.runs[g]
			s.steered[g] += l.now.steered[g]
		}
		for _, p := range l.found {
			s.admit(p)
		}
		for _, fault := range l.failures {
			s.noteFault(fault)
		}
	}
}

// used is the lane's time so far.
func (l *lane) used() time.Duration {
	if l.counted {
		return l.cost
	}
	return time.Since(l.started)
}

func (l *lane) within(slice time.Duration) bool { return l.used() < slice && l.ctx.Err() == nil }

// candidate is an input that has not been run.
type candidate struct {
	input      model.Input
	design     generate.Design
	rehearsing bool
}

// run profiles a candidate. It returns nil for one that is no case.
func (l *lane) run(c candidate) *Profile {
	const perInput, perCell = 10 * time.Microsecond, 40 * time.Nanosecond
	l.cost += perInput + perCell*time.Duration(c.input.Area())
	if c.input.Area() == 0 {
		return nil
	}
	p, err := l.profile(l.ctx, c.input)
	if err != nil {
		if err != errUnfit { //nolint:errorlint // it is never wrapped
			l.failures = append(l.failures, Fault{Kind: Fails, Input: c.input, What: model.Explain(err)})
		}
		return nil
	}
	l.answered++
	p.design = c.design
	p.class = classOf(l.Puzzle, c.input)
	if c.rehearsing {
		p.class = rehearsal
	}
	return p
}

func (l *lane) tryOn(p *Profile, goals ...int) {
	traced := p.trace != nil
	for _, g := range goals {
		if p.results[g] != untried {
			continue
		}
		l.cost += l.try(l.ctx, p, g)
		l.now.tries[g]++
		if goal := &l.goals[g]; goal.Kind == Mutant && p.trace != nil && p.trace.Touched[goal.mutant] {
			l.now.runs[g]++
		}
	}
	if !traced && p.trace != nil {
		l.cost += l.pace.of(p)
	}
}

func (l *lane) take(c candidate, programs bool) {
	if p := l.run(c); p != nil {
		l.consider(p, programs)
	}
}

// consider tries on a profile the goals that want it, and keeps it if it adds anything.
// Only with programs does it run any, unless it is kept.
func (l *lane) consider(p *Profile, programs bool) (kept bool) {
	var direct, runs []int
	for _, g := range l.aims {
		switch {
		case !l.wants(l.now, g, p.class):
		case l.goals[g].holds != nil:
			direct = append(direct, g)
		default:
			runs = append(runs, g)
		}
	}
	l.tryOn(p, direct...)
	if programs || p.class >= largest && l.Puzzle.Engine == nil {
		l.tryOn(p, l.followed(p)...)
	}
	if !programs && !l.fills(l.now, p) && !l.beatsRecord(p) {
		return false
	}
	if p.class != rehearsal {
		l.runOn(p, l.worthRunning(p, runs))
	}
	fills := l.fills(l.now, p)
	if !l.beatsRecord(p) && !fills {
		return false
	}
	l.keep(p, fills)
	return true
}

func (l *lane) keep(p *Profile, forGoal bool) {
	l.tryOn(p, l.direct()...)
	if forGoal {
		l.countAsHolder(l.now, p)
	}
	for _, m := range p.marks {
		l.now.values[m.record] = max(l.now.values[m.record], m.value)
	}
	l.found = append(l.found, p)
}

func (l *lane) beatsRecord(p *Profile) bool {
	if !l.openEnded() || l.enough == 1 {
		return false
	}
	p.marks = l.marksOf(p)
	return slices.ContainsFunc(p.marks, func(m mark) bool {
		return m.value > max(l.values[m.record], l.now.values[m.record])
	})
}

// followed lists the programs whose running time on this profile is of interest.
func (l *lane) followed(p *Profile) (goals []int) {
	if p.class < largest {
		return nil
	}
	goals = l.where(func(g int) bool { return l.goals[g].Kind == Program && l.now.held(g) == 0 })
	for _, g := range l.slow {
		if l.pace.isCheap(p) && l.rng.IntN(len(l.slow)) == 0 {
			goals = append(goals, g)
		}
	}
	return goals
}

// worthRunning spares a dear input the mutants that others have caught, and mostly those that may be the same program.
func (l *lane) worthRunning(p *Profile, goals []int) []int {
	const caught = 2
	if l.pace.isCheap(p) {
		return goals
	}
	curious := l.rng.IntN(4) == 0
	return slices.DeleteFunc(goals, func(g int) bool {
		return l.goals[g].Kind == Mutant && (l.now.held(g) >= caught || !curious && (!l.needsSize(g) || l.now.held(g) > 0 || l.rng.IntN(2) == 0))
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
			if runs > fewest && !l.within(until) {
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
