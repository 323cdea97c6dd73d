package strength

import (
	"context"
	"slices"
	"time"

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
		return func(l *lane) {
			if p := l.run(draw(l)); p != nil {
				l.consider(p, programs)
			}
		}
	}
	all := []*activity{
		{share: 12, step: considering(func(l *lane) candidate { return l.drawn(readable) }, true)},
		{share: 8, step: considering((*lane).steered, false)},
		{share: 12, step: considering(func(l *lane) candidate { return l.varied(l.parent(readable)) }, true)},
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
	all = append(all, &activity{share: 16, step: (*lane).climb})
	if s.rehearses() {
		all = append(all, &activity{share: 10, step: considering(func(l *lane) candidate { return l.drawn(rehearsal) }, false)})
	}
	return all
}

// explore fills the pool. It goes on for the least time, and then while a possible goal has too few inputs.
func (s *searching) explore(ctx context.Context, least, most time.Duration) {
	const slice, mostFailures = 25 * time.Millisecond, 40
	if !s.counted {
		var stop context.CancelFunc
		ctx, stop = context.WithDeadline(ctx, s.began.Add(most+most/8))
		defer stop()
	}
	activities := s.activities()
	var enlarging time.Duration
	for s.spent() < least || s.spent() < most && s.lacking() {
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
		s.round(ctx, func(l *lane, _ int) {
			for l.within(slice) {
				a.step(l)
			}
		})
		a.spent += s.spent() - before + time.Millisecond
	}
}

func (s *searching) lacking() bool {
	return slices.ContainsFunc(s.aims, func(g int) bool {
		return s.known[g] == fully && s.held(g) < min(s.enough, s.goals[g].Wanted()) || s.known[g] == notAtAll && len(s.aims) == 1
	})
}

// climb edits the holder of a record for as long as it gains.
func (l *lane) climb() {
	const patience, slice = 150, 25 * time.Millisecond
	contests := slices.DeleteFunc(slices.Clone(l.records), func(r record) bool {
		return r.class == rehearsal || r.measure > deepestCalls || l.pace.of(l.best[r]) > slice/10 ||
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
