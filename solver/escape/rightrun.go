package escape

import (
	"rockpool/model"
	"rockpool/solver"
)

// rightRun is a finished simulation with no mistake. It often shows what a wrong one would answer.
type rightRun = simulation

var runRight = solver.Remembered(func(b model.Board) *rightRun {
	s := new(simulation)
	s.load(rules{}, b)
	s.spread(s.springs...)
	s.search()
	return s
})

// dryAnswer is the answer if the water stayed away altogether.
var dryAnswer = solver.Remembered(func(b model.Board) model.Score {
	return solveMisread(b, solver.Confusion{Tile: water, TakenFor: ground})
})

// effect is what a mistake is known to do, on every board.
type effect int

const (
	unknown        effect = iota
	hinders               // it allows no route that the rules forbid
	hindersByOrder        // as hinders, but a route alone does not show whether it is allowed
	dries                 // it forbids no route that the rules allow, and allows none over rock
)

// isIdle reports whether the right run alone shows that the answer is right.
func (r rules) isIdle(b model.Board) bool {
	if r.ringSize > 0 && r.ringSize > runRight(b).longestQueue {
		return true
	}
	switch r.effect {
	case hinders, hindersByOrder:
		return runRight(b).outcome.Answer == model.Impossible
	case dries:
		return runRight(b).outcome.Answer == dryAnswer(b)
	}
	return false
}

// mayFollow reports whether the hedgehog can take the right run's route to the den.
func (s *simulation) mayFollow(right *rightRun) bool {
	mayEnter := s.mayEnter
	if mayEnter == nil {
		mayEnter = ordinaryStep
	}
	for to := s.goal; to != s.start; to = int(right.from[to]) {
		from := int(right.from[to])
		s.arrives[from] = right.arrives[from]
		if !mayEnter(s, from, to) {
			s.arrives = filled(s.arrives, len(s.cells), never)
			return false
		}
	}
	return true
}
