package strength

import (
	"context"
	"slices"
	"time"

	"rockpool/model"
	"rockpool/solver/generate"
)

// rehearses reports whether the largest board is too dear to try many designs on.
func (s *searching) rehearses() bool {
	const cheapCells = 64 * 64
	return s.Puzzle.Largest().Area() > cheapCells
}

// rehearsalSize is small, and divides by 2, 3 and 4 as the largest does, so that patterns end alike.
func (s *searching) rehearsalSize() model.Size {
	const least, period = 24, 12
	size := s.Puzzle.Largest()
	return s.Puzzle.Fit(model.Size{
		Rows: min(size.Rows, least+size.Rows%period),
		Cols: min(size.Cols, least+size.Cols%period),
	})
}

// dueToEnlarge gives the largest boards a quarter of the time once rehearsals are under way,
// and more where each takes long.
func (s *searching) dueToEnlarge(spent, least time.Duration) bool {
	switch {
	case !s.keepsRecords() || s.spent() < least/8 || s.spent() >= least:
		return false
	case s.isDear(s.Puzzle.Largest().Area()):
		return 5*spent < 3*s.spent()
	}
	return 4*spent < s.spent()
}

// winner is a design that holds a record among the rehearsals.
type winner struct {
	record
	design generate.Design
}

// enlarge draws at the largest size the designs that did best in rehearsal, or else fresh ones.
func (s *searching) enlarge(ctx context.Context, slice time.Duration) {
	winners := s.takeWinners()
	s.round(ctx, func(l *lane, index int) {
		if index < len(winners) {
			l.enlarged(winners[index])
		}
		for l.within(slice) {
			l.take(l.drawn(largest), false)
		}
	})
}

func (l *lane) enlarged(w winner) {
	p := l.run(l.designed(w.design, l.Puzzle.Largest()))
	if p == nil {
		return
	}
	if w.measure == slowedDown && l.goals[w.index].Kind == Program {
		l.tryOn(p, w.index)
	} else if w.measure == slowedDown {
		l.clockMutant(p, w.index)
	}
	l.consider(p, false)
}

// takeWinners picks one for each lane, by weight and in turn. Their records start afresh, as
// what is best on a small board may be invalid or poor on a large one.
func (s *searching) takeWinners() (winners []winner) {
	due := func(r record) int {
		r.class = largest
		return s.weight(r) / (1 + 2*s.enlargements[r])
	}
	contests := slices.DeleteFunc(slices.Clone(s.records), func(r record) bool { return r.class != rehearsal })
	slices.SortStableFunc(contests, func(a, b record) int { return due(b) - due(a) })
	for _, r := range contests {
		holder := s.best[r]
		if holder == nil || len(winners) == s.lanes() {
			continue
		}
		winners = append(winners, winner{record: r, design: holder.design})
		for _, m := range holder.marks {
			if s.best[m.record] == holder {
				s.best[m.record] = nil
				s.values[m.record] = 0
				m.class = largest
				s.enlargements[m.record]++
			}
		}
	}
	return winners
}
