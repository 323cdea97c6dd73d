package shark

import (
	"cmp"
	"math"
	"slices"

	"rockpool/solver"
)

func mistake(id string, r rules) solver.Mistake { return solver.Mistake{ID: id, Run: r.run} }

var mistakes = []solver.Mistake{
	mistake("shark.mistake.own-marker", rules{find: eatOwnMarker}),
	mistake("shark.mistake.first-found", rules{choose: firstFound}),
	mistake("shark.mistake.start-wall", rules{sees: leaveMarker, keepsMarker: true}),
	mistake("shark.mistake.manhattan", rules{find: ignoreDetours}),
	mistake("shark.mistake.waits", rules{find: waitForUnreachable}),
	mistake("shark.mistake.late-marking", rules{find: countRepeats}),
	mistake("shark.mistake.gives-up", rules{find: giveUpOnUnreachable}),
	mistake("shark.mistake.smallest-first", rules{find: smallestFirst}),
	mistake("shark.mistake.size-one", rules{setUp: func(s *simulation) { s.size = 1 }}),
	mistake("shark.mistake.column-first", rules{choose: columnFirst}),
	mistake("shark.mistake.position-first", rules{find: positionFirst}),
	mistake("shark.mistake.equal-wall", rules{sees: stopAtEqual}),
	mistake("shark.mistake.eats-equal", rules{sees: eatEqual}),
	mistake("shark.mistake.through-bigger", rules{sees: passAnything}),
	mistake("shark.mistake.no-reset", rules{grow: growWithoutReset}),
	mistake("shark.mistake.stops-at-six", rules{grow: growToSix}),
	mistake("shark.mistake.bottom-first", rules{choose: bottomFirst}),
	mistake("shark.mistake.right-first", rules{choose: rightFirst}),
	mistake("shark.mistake.row-only", rules{choose: rowOnly}),
	mistake("shark.mistake.eats-start", rules{sees: passOverMarker, keepsMarker: true}),
	mistake("shark.mistake.grows-late", rules{grow: growLate}),
	mistake("shark.mistake.small-infinity", rules{find: withinSmallInfinity}),
	mistake("shark.mistake.straight-infinity", rules{find: withinStraightTrip}),
	mistake("shark.mistake.sorted-once", rules{find: nextInSortedOrder}),
	{ID: "shark.mistake.search-per-fish", Slow: true, Run: rules{find: searchPerFish}.run},
}

// preferring chooses the candidate with the least key, and of those the first in reading order.
func preferring(key func(row, col int) int) func(*simulation, *meal) uint {
	return func(_ *simulation, m *meal) (best uint) {
		least := math.MaxInt
		for n := range m.candidates.all(m.colour) {
			if k := key(int(n/stride), int(n%stride)); k < least {
				best = n
				least = k
			}
		}
		return best
	}
}

var (
	columnFirst = preferring(func(_, col int) int { return col })
	bottomFirst = preferring(func(row, _ int) int { return -row })
	rightFirst  = preferring(func(row, col int) int { return row*stride - col })
)

func firstFound(s *simulation, m *meal) uint {
	if m.distance == 1 { // the neighbours are queued in reading order
		return m.candidates.first(m.colour)
	}
	s.nearestByQueue()
	return s.queue.prey[0]
}

func rowOnly(s *simulation, m *meal) uint {
	if m.distance == 1 {
		return firstFound(s, m)
	}
	s.nearestByQueue()
	return slices.MinFunc(s.queue.prey, func(a, b uint) int { return cmp.Compare(a/stride, b/stride) })
}

func stopAtEqual(s *simulation)  { s.open = s.openTo(s.size - 1) }
func eatEqual(s *simulation)     { s.edible = s.fishUpTo(s.size) }
func passAnything(s *simulation) { s.open = s.sea }

func passOverMarker(s *simulation) { s.edible.set(s.start, s.size > marker) }

func leaveMarker(s *simulation) {
	passOverMarker(s)
	s.open.set(s.start, s.size >= marker)
}

func withinSmallInfinity(s *simulation) meal { return s.nearerThan(100) }
func withinStraightTrip(s *simulation) meal  { return s.nearerThan(2 * s.board.Rows) }

func (s *simulation) nearerThan(infinity int) meal {
	m := s.nearest()
	if m.distance >= infinity {
		return meal{}
	}
	return m
}

func growWithoutReset(s *simulation) {
	if s.eaten == s.size {
		s.size++
	}
}

func growToSix(s *simulation) {
	if s.size < largestFish {
		ordinaryGrowth(s)
	}
}

func growLate(s *simulation) {
	if s.eaten > s.size {
		s.size++
		s.eaten = 0
	}
}

func eatOwnMarker(s *simulation) meal {
	if s.size > marker {
		return s.hang()
	}
	return s.nearest()
}

// prey returns the edible fish within reach.
func (s *simulation) prey() layer { return s.edible.and(s.reachable()) }

// smallestOf returns the smallest of some fish.
func (s *simulation) smallestOf(fish layer) (smallest layer) {
	for size := 1; size <= largestFish && smallest == (layer{}); size++ {
		smallest = fish.and(s.upTo[size])
	}
	return smallest
}

func ignoreDetours(s *simulation) meal { return s.nearestOf(s.prey(), s.sea) }
func positionFirst(s *simulation) meal { return s.nearestOf(s.prey().onlyFirst(), s.open) }
func smallestFirst(s *simulation) meal { return s.nearestOf(s.smallestOf(s.prey()), s.open) }

// nextInSortedOrder looks for no prey but the first of the smallest fish on the board.
func nextInSortedOrder(s *simulation) meal {
	return s.nearestOf(s.smallestOf(s.edible).onlyFirst(), s.open)
}

func waitForUnreachable(s *simulation) meal {
	m := s.nearest()
	if m.distance == 0 && s.edible != (layer{}) {
		return s.hang()
	}
	return m
}

func giveUpOnUnreachable(s *simulation) meal {
	if s.prey() != s.edible {
		return meal{}
	}
	return s.nearest()
}

func searchPerFish(s *simulation) meal {
	s.outcome.Steps += s.reachable().count() * max(1, s.edible.count())
	return s.nearest()
}

// countRepeats counts what marking cells late costs: a cell is queued once for every
// shortest way to it. The copies are counted, not made.
func countRepeats(s *simulation) meal {
	m := s.nearest()
	if m.distance == 1 {
		s.outcome.Steps++
		return m
	}
	s.nearestByQueue()
	var copies [cellNumbers]int
	copies[s.at] = 1
	s.outcome.Steps++
	for _, at := range s.queue.cells[1:] {
		// A cell's neighbours are of the other colour, so those that have copies yet are a step nearer.
		for _, from := range around(at) {
			copies[at] += copies[from]
		}
		s.outcome.Steps += copies[at]
		if int(s.queue.distance[at]) == m.distance { // the search ends before it takes these out
			s.outcome.Steps--
		}
		if s.outcome.Steps > solver.StepBudget {
			return s.hang()
		}
	}
	return m
}
