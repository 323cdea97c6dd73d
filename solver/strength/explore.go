package strength

import (
	"cmp"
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
	all := []*activity{
		{share: 12, step: (*lane).steer}, // first, for next
		{share: 10, step: func(l *lane) { l.take(l.drawn(l.small()), true) }},
		{share: 16, step: func(l *lane) { l.take(l.varied(l.parent(l.small())), true) }},
		{share: 8, step: func(l *lane) { l.take(l.drawn(medium), true) }},
		{share: 8, step: func(l *lane) { l.take(l.varied(l.parent(medium)), true) }},
		{share: 3, step: func(l *lane) { l.take(l.ordinary(), true) }},
		{share: 6, step: func(l *lane) { l.take(l.varied(l.parent(largest)), false) }},
	}
	if len(s.Puzzle.Situations) > 0 { // which its own families and recipes were made to meet
		all = append(all,
			&activity{share: 60, step: func(l *lane) { l.take(l.ordinary(), false) }},
			&activity{share: 40, step: func(l *lane) { l.take(l.extreme(), false) }})
	}
	if s.openEnded() {
		tighten := func(l *lane) { l.take(l.tightened(solver.Pick(l.rng, readable, medium)), true) }
		all = append(all, &activity{share: 14, step: tighten})
	}
	if !s.keepsRecords() {
		return all
	}
	all = append(all, &activity{share: 16, step: (*lane).climb}, &activity{share: 8, step: (*lane).reduce})
	if s.rehearses() {
		all = append(all, &activity{share: 10, step: func(l *lane) { l.take(l.drawn(rehearsal), false) }})
	}
	return all
}

// keepsRecords is false for a search that is only to meet its goals.
func (s *searching) keepsRecords() bool { return s.openEnded() && s.enough > 1 }

// next is the activity that is furthest behind its share. In overtime it is mostly steering, if that can help.
func (s *searching) next(activities []*activity, turn int, overtime bool) *activity {
	if overtime && s.Puzzle.Own() && turn%4 > 0 && slices.ContainsFunc(s.aims, s.wantsSteering) {
		return activities[0]
	}
	return slices.MinFunc(activities, func(a, b *activity) int {
		return cmp.Compare(a.spent/time.Duration(a.share), b.spent/time.Duration(b.share))
	})
}

// explore fills the pool. It goes on for the least time, and then while a possible goal has too few inputs.
func (s *searching) explore(ctx context.Context, least, most time.Duration) {
	const mostFailures = 40
	slice := s.pace.slice()
	deadline := most + most/8
	if s.counted {
		deadline = s.Budget * 3 / 4
	}
	ctx, stop := s.until(ctx, deadline)
	defer stop()
	activities := s.activities()
	var enlarging time.Duration
	for turn := 0; s.spent() < least || s.spent() < most && s.lacking(); turn++ {
		if s.over(ctx) || s.answers == 0 && s.failed >= mostFailures {
			return
		}
		s.report(s.spent())
		s.chooseSlow()
		before := s.spent()
		if s.dueToEnlarge(enlarging, least) {
			s.enlarge(ctx, slice)
			enlarging += s.spent() - before
			continue
		}
		a := s.next(activities, turn, s.spent() >= least)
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
