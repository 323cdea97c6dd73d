package escape

import (
	"slices"

	"rockpool/model"
	"rockpool/solver"
)

var situations = slices.Concat(
	outcomes(), springSituations(), longQueues(), decisions(), solver.ConfusionSituations(movers...),
)

var recorded = solver.Remembered(record)

// when makes a situation of two conditions. The board is recorded for the second
// only if it meets the first, which is cheap.
func when(name model.Message, suits condition, holds func(*recording) bool) solver.Situation {
	return solver.Situation{Name: name, Holds: func(b model.Board, answer model.Score) bool {
		return suits(b, answer) && holds(recorded(b))
	}}
}

type condition = func(model.Board, model.Score) bool

func atLeast(minutes model.Score) condition {
	return func(_ model.Board, a model.Score) bool { return a >= minutes }
}

func lost(a model.Score) bool { return a == model.Impossible }

func isWalledIn(b model.Board, a model.Score) bool { return lost(a) && lost(dryAnswer(b)) }
func isCutOff(b model.Board, a model.Score) bool   { return lost(a) && !lost(dryAnswer(b)) }
func isStuck(b model.Board, a model.Score) bool    { return lost(a) && runRight(b).pops == 1 }
func isDetour(b model.Board, a model.Score) bool   { return a >= 1 && dryAnswer(b) < a }

func (s *recording) lead() int {
	_, lead := s.tightest()
	return lead
}

func reached(minutes []int) (cells int) {
	for _, minute := range minutes {
		if minute != never {
			cells++
		}
	}
	return cells
}

// longQueue is more cells than a byte can count. Open ground never has over 100 waiting.
const longQueue = 257

func outcomes() []solver.Situation {
	const (
		nearLongest = 1500
		lateMinute  = 600
		mostCells   = maxSide*maxSide - 10
	)
	isOpen := func(b model.Board, _ model.Score) bool { return b.Area()-b.Count(rock) >= mostCells }
	return []solver.Situation{
		when(model.Nums("escape.situation.dry", nearLongest), atLeast(nearLongest), func(s *recording) bool {
			return s.lead() == 0
		}),
		when(model.Nums("escape.situation.chased", nearLongest), atLeast(nearLongest), func(s *recording) bool {
			return s.lead() > 0
		}),
		{Name: model.Say("escape.situation.walled"), Holds: isWalledIn},
		{Name: model.Say("escape.situation.cut"), Holds: isCutOff},
		{Name: model.Say("escape.situation.stuck"), Holds: isStuck},
		{Name: model.Nums("escape.situation.lost-late", lateMinute), Holds: func(b model.Board, a model.Score) bool {
			right := runRight(b)
			return isCutOff(b, a) && right.arrives[right.end] >= lateMinute && rules{mayEnter: sameMinute}.misledBy(b, a)
		}},
		when(model.Nums("escape.situation.won-late", lateMinute), atLeast(lateMinute), func(s *recording) bool {
			minute, lead := s.tightest()
			return lead == 1 && minute >= lateMinute && s.floods[s.board.Index(s.walk[0])] > lateMinute
		}),
		{Name: model.Say("escape.situation.detour"), Holds: isDetour},
		when(model.Nums("escape.situation.searched", mostCells), isOpen, func(s *recording) bool {
			denIsLast := !lost(s.answer) && int(s.answer) >= slices.Max(s.arrives)
			return denIsLast && reached(s.arrives) >= mostCells && reached(s.floods) >= mostCells
		}),
		when(model.Nums("escape.situation.pocket", mostCells), isOpen, func(s *recording) bool {
			return lost(s.answer) && reached(s.arrives) >= mostCells
		}),
	}
}

func springSituations() []solver.Situation {
	const (
		mostSprings = maxSide*maxSide - 2
		manySprings = 2400
	)
	return []solver.Situation{
		{Name: model.Nums("escape.situation.drowned", mostSprings), Holds: func(b model.Board, _ model.Score) bool {
			return b.Count(water) == mostSprings
		}},
		{Name: model.Nums("escape.situation.first-of", manySprings), Holds: func(b model.Board, a model.Score) bool {
			return b.Count(water) >= manySprings && springDecides(b, a, 0)
		}},
		{Name: model.Nums("escape.situation.last-of", manySprings), Holds: func(b model.Board, a model.Score) bool {
			return b.Count(water) >= manySprings && springDecides(b, a, b.Count(water)-1)
		}},
		{Name: model.Say("escape.situation.wrap"), Holds: func(b model.Board, a model.Score) bool {
			return b.Cols == maxSide && rules{flood: floodRoundTheEdge, effect: hinders}.misledBy(b, a)
		}},
	}
}

// longQueues have the den beyond a very wide front of the search, in each quarter of the board.
func longQueues() (all []solver.Situation) {
	quarters := []string{
		"escape.quarter.topleft", "escape.quarter.topright", "escape.quarter.bottomleft", "escape.quarter.bottomright",
	}
	for quarter, name := range quarters {
		all = append(all, solver.Situation{
			Name: model.Say("escape.situation.queue", model.Int(longQueue), model.Say(name)),
			Holds: func(b model.Board, answer model.Score) bool {
				return answer > 0 && runRight(b).longestQueue >= longQueue && quarterOf(b.Size, b.First(den)) == quarter &&
					recorded(b).widestFront() >= longQueue
			},
		})
	}
	return all
}

// widestFront returns the most cells that the hedgehog first reaches in one minute, on its way to the den.
func (s *recording) widestFront() int {
	fronts := make([]int, s.answer)
	for _, minute := range s.arrives {
		if minute != never && minute < len(fronts) {
			fronts[minute]++
		}
	}
	return slices.Max(fronts)
}

// floodRoundTheEdge lets water at the end of a row wet the start of the next, as it does in
// an array with no spare column when the bound is off by one.
func floodRoundTheEdge(s *simulation) {
	copy(s.floods, s.right.floods)
	for row := 1; row < s.size.Rows; row++ {
		start := s.index(model.Cell{Row: row})
		end := s.index(model.Cell{Row: row - 1, Col: s.size.Cols - 1})
		if s.floods[start] == dry {
			s.floods[start] = min(dry, s.floods[end]+1)
		}
	}
}

// springDecides reports whether the answer needs one spring, counted in reading order, to spread.
func springDecides(b model.Board, answer model.Score, spring int) bool {
	withoutIt := func(s *simulation) { s.spread(slices.Delete(s.springs, spring, spring+1)...) }
	return rules{flood: withoutIt}.misledBy(b, answer)
}
