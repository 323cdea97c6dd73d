package strength

import (
	"context"
	"slices"
	"time"

	"rockpool/model"
	"rockpool/model/edit"
	"rockpool/solver"
)

// activity is one way to come by inputs.
type activity struct {
	share int // of the time
	step  func(*lane)
	spent time.Duration
}

func (s *searching) activities() []*activity {
	considering := func(draw func(*lane) candidate, programs bool) func(*lane) {
		return func(l *lane) { l.take(draw(l), programs) }
	}
	all := []*activity{
		{share: 12, step: (*lane).steer},
		{share: 10, step: considering(func(l *lane) candidate { return l.drawn(l.small()) }, true)},
		{share: 16, step: considering(func(l *lane) candidate { return l.varied(l.parent(l.small())) }, true)},
		{share: 8, step: considering(func(l *lane) candidate { return l.drawn(medium) }, true)},
		{share: 8, step: considering(func(l *lane) candidate { return l.varied(l.parent(medium)) }, true)},
		{share: 3, step: considering((*lane).ordinary, true)},
		{share: 6, step: considering(func(l *lane) candidate { return l.varied(l.parent(largest)) }, false)},
	}
	if len(s.Puzzle.Situations) > 0 { // which its own families and recipes were made to meet
		all = append(all,
			&activity{share: 60, step: considering((*lane).ordinary, false)},
			&activity{share: 40, step: considering((*lane).extreme, false)})
	}
	if !s.openEnded() || s.enough == 1 {
		return all
	}
	all = append(all, &activity{share: 16, step: (*lane).climb}, &activity{share: 8, step: (*lane).reduce})
	if s.rehearses() {
		all = append(all, &activity{share: 10, step: considering(func(l *lane) candidate { return l.drawn(rehearsal) }, false)})
	}
	return all
}

// explore fills the pool. It goes on for the least time, and then while a possible goal has too few inputs.
func (s *searching) explore(ctx context.Context, least, most time.Duration) {
	const mostFailures = 40
	slice := s.pace.slice()
	if !s.counted {
		var stop context.CancelFunc
		ctx, stop = context.WithDeadline(ctx, s.began.Add(most+most/8))
		defer stop()
	}
	activities := s.activities()
	var enlarging time.Duration
	for turn := 0; s.spent() < least || s.spent() < most && s.lacking(); turn++ {
		if s.over(ctx) || s.answers == 0 && s.failed >= mostFailures {
			return
		}
		s.report(s.spent())
		before := s.spent()
		if s.dueToEnlarge(enlarging, least) {
			s.enlarge(ctx, slice)
			enlarging += s.spent() - before
			continue
		}
		a := slices.MinFunc(activities, func(a, b *activity) int {
			return int(a.spent)/a.share - int(b.spent)/b.share
		})
		if s.spent() >= least && s.Puzzle.Own() && slices.ContainsFunc(s.aims, s.wantsSteering) && turn%4 > 0 {
			a = activities[0]
		}
		s.round(ctx, func(l *lane, _ int) {
			for l.within(slice) {
				a.step(l)
			}
		})
		a.spent += s.spent() - before + time.Millisecond
	}
}

// isWanting reports whether a goal that is known to be possible has too few inputs.
func (s *searching) isWanting(now standing, g int) bool {
	if s.goals[g].Kind == Program {
		return !s.goals[g].Rival.ShouldPass(s.Subtask) && now.held(g) == 0
	}
	if s.known[g] == trivially {
		return now.held(g)+now.trivial[g] == 0
	}
	return s.known[g] == fully && now.held(g) < min(s.enough, s.goals[g].Wanted())
}

func (s *searching) wantsSteering(g int) bool {
	return s.goals[g].steer.exists() && s.isWanting(s.standing, g)
}

// lacking reports whether the search should go on past its least time.
func (s *searching) lacking() bool {
	return slices.ContainsFunc(s.aims, func(g int) bool {
		return s.isWanting(s.standing, g) || len(s.aims) == 1 && s.known[g] == notAtAll
	})
}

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
		return r.class == rehearsal || r.measure > deepestCalls || l.pace.of(l.best[r]) > dearest ||
			r.look != "" && l.rng.IntN(4) > 0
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
		l.traceIfCounted(p, contest)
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

// traceIfCounted is for an engine's answers, which come with no steps.
func (l *lane) traceIfCounted(p *Profile, contest record) {
	if p.trace == nil && contest.measure != longestAnswer && l.trace(l.ctx, p) {
		l.cost += l.pace.of(p)
	}
}
