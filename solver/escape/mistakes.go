package escape

import (
	"slices"

	"rockpool/solver"
)

func mistake(id string, r rules) solver.Mistake { return solver.Mistake{ID: id, Run: r.run} }

var mistakes = []solver.Mistake{
	mistake("escape.mistake.last-spring", rules{flood: spreadLastSpring, effect: dries}),
	mistake("escape.mistake.dry-is-flooded", rules{mayEnter: avoidsDryCells, effect: hinders}),
	mistake("escape.mistake.same-minute", rules{mayEnter: sameMinute, effect: dries}),
	mistake("escape.mistake.erased", rules{mayEnter: erasedByWater, effect: hinders}),
	mistake("escape.mistake.no-visited", rules{walk: wanderWithoutMemory}),
	mistake("escape.mistake.springs-in-turn", rules{flood: spreadInTurn, effect: dries}),
	mistake("escape.mistake.last-arrival", rules{lastArrival: true}),
	mistake("escape.mistake.water-per-pop", rules{mayEnter: waterPerPop, effect: hindersByOrder}),
	mistake("escape.mistake.short-clock", rules{mayEnter: shortClock, effect: hinders}),
	mistake("escape.mistake.ring-queue", rules{ringSize: 50, effect: hindersByOrder}),
	mistake("escape.mistake.den-floods", rules{waterEnters: throughDen, mayEnter: denLikeGround, effect: hinders}),
	mistake("escape.mistake.through-den", rules{waterEnters: throughDen, effect: hinders}),
	mistake("escape.mistake.through-rock", rules{waterEnters: throughRock, effect: hinders}),
	mistake("escape.mistake.still-water", rules{flood: func(*simulation) {}, effect: dries}),
	mistake("escape.mistake.minute-early", rules{mayEnter: minuteEarly, effect: hinders}),
	mistake("escape.mistake.first-spring", rules{flood: spreadFirstSpring, effect: dries}),
	mistake("escape.mistake.needs-water", rules{walk: crashWithoutWater}),
	mistake("escape.mistake.ends-with-water", rules{walk: endWithTheWater, effect: hindersByOrder}),
	mistake("escape.mistake.swapped-bounds", rules{mayEnter: swappedBounds, effect: hinders}),
	mistake("escape.mistake.small-infinity", rules{mayEnter: smallInfinity, effect: hinders}),
	mistake("escape.mistake.den-break", rules{waterEnters: breaksAtDen, effect: dries}),
	mistake("escape.mistake.short-buffer", rules{flood: cutFullRows}),
	mistake("escape.mistake.wades", rules{mayEnter: overSprings, effect: dries}),
	{ID: "escape.mistake.rescan", Slow: true, Run: rules{walk: rescanEachMinute}.run},
}

func spreadFirstSpring(s *simulation) { s.spread(s.springs[:min(1, len(s.springs))]...) }
func spreadLastSpring(s *simulation)  { s.spread(s.springs[max(0, len(s.springs)-1):]...) }

func spreadInTurn(s *simulation) {
	for _, spring := range s.springs {
		s.spread(spring)
	}
}

// cutFullRows keeps only the start of a full board's first row, as the last character of
// each full row is read as a row of its own.
func cutFullRows(s *simulation) {
	if s.size.Cols == maxSide {
		for at := range s.cells {
			c := s.cell(at)
			if at != s.start && (c.Row > 0 || c.Col == maxSide-1) {
				s.cells[at] = outside
			}
		}
	}
	s.spread(slices.DeleteFunc(s.springs, func(at int) bool { return s.cells[at] == outside })...)
}

// breaksAtDen tries down, up, left and right, and skips those that come after the den.
func breaksAtDen(s *simulation, from, to int) bool {
	order := [...]int{from + s.width, from - s.width, from - 1, from + 1}
	besideDen := order[0] == s.goal || order[1] == s.goal || order[2] == s.goal
	return ordinaryFlow(s, from, to) && (!besideDen || slices.Index(order[:], to) < slices.Index(order[:], s.goal))
}

func avoidsDryCells(s *simulation, from, to int) bool {
	return ordinaryStep(s, from, to) && (to == s.goal || s.floods[to] != dry)
}

func erasedByWater(s *simulation, from, to int) bool {
	return ordinaryStep(s, from, to) && s.floods[from] > s.arrives[from]+1
}

func shortClock(s *simulation, from, to int) bool {
	return ordinaryStep(s, from, to) && int(s.arrives[from]) < s.size.Rows+s.size.Cols
}

func denLikeGround(s *simulation, from, to int) bool {
	return s.cells[to] != rock && s.floods[to] > s.arrives[from]+1
}

func swappedBounds(s *simulation, from, to int) bool {
	return ordinaryStep(s, from, to) && s.cell(to).Row < s.size.Cols && s.cell(to).Col < s.size.Rows
}

func smallInfinity(s *simulation, from, to int) bool {
	const infinity = 1000
	return ordinaryStep(s, from, to) && (to == s.goal || s.arrives[from]+1 < infinity)
}

func overSprings(s *simulation, from, to int) bool {
	return s.cells[to] == water || ordinaryStep(s, from, to)
}

func crashWithoutWater(s *simulation) {
	s.searchRightly()
	if len(s.springs) == 0 {
		s.outcome.Ending = solver.Crashed
	}
}

func rescanEachMinute(s *simulation) {
	s.searchRightly()
	s.outcome.Steps += int(slices.Max(s.right.arrives)+1) * s.size.Area()
}

func throughRock(s *simulation, _, to int) bool { return to != s.goal }
func throughDen(s *simulation, _, to int) bool  { return s.cells[to] != rock }

func sameMinute(s *simulation, from, to int) bool {
	return to == s.goal || s.cells[to] != rock && s.floods[to] >= s.arrives[from]+1
}

func minuteEarly(s *simulation, from, to int) bool {
	return to == s.goal || s.cells[to] != rock && s.floods[to] > s.arrives[from]+2
}

// waterPerPop advances the water by a minute for each cell that leaves the hedgehog's queue.
func waterPerPop(s *simulation, _, to int) bool {
	return to == s.goal || s.cells[to] != rock && s.floods[to] > s.pops
}

// endWithTheWater loops only while the water's queue holds anything.
func endWithTheWater(s *simulation) {
	lastFlood := int32(-1)
	for _, minute := range s.floods {
		if minute != dry {
			lastFlood = max(lastFlood, minute)
		}
	}
	s.mayEnter = func(s *simulation, from, to int) bool {
		return ordinaryStep(s, from, to) && s.arrives[from] <= lastFlood
	}
	s.search()
}

// wanderWithoutMemory queues every neighbour every time. It counts the copies of each
// cell in the queue instead of making them.
func wanderWithoutMemory(s *simulation) {
	s.searchRightly()
	copies := make([]int, len(s.cells))
	nextCopies := make([]int, len(s.cells))
	layer := []int{s.start}
	var next []int
	copies[s.start] = 1
	for minute := int32(0); len(layer) > 0 && minute != int32(s.outcome.Answer); minute++ {
		for _, at := range layer {
			s.outcome.Steps += copies[at]
			for _, to := range s.around(at) {
				if s.cells[to] != outside && s.cells[to] != rock && s.floods[to] > minute+1 {
					if nextCopies[to] == 0 {
						next = append(next, to)
					}
					nextCopies[to] += copies[at]
				}
			}
			copies[at] = 0
		}
		// All water has settled by then, so whatever still moves will move for ever.
		forEver := int(minute) > s.size.Area()
		if forEver || s.outcome.Steps > solver.StepBudget {
			s.outcome.Ending = solver.Stopped
			s.outcome.Steps = solver.StepBudget
			return
		}
		layer, next = next, layer[:0]
		copies, nextCopies = nextCopies, copies
	}
}
