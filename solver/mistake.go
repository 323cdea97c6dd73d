package solver

import "rockpool/model"

// StepBudget is how many cells a wrong solver may take from its queue. It tells a
// program that hangs or explodes from one that ends; it is no judge's time limit.
// Repeats are counted, not run, so reaching it costs next to nothing.
const StepBudget = 1_000_000_000

// Ending is how a wrong solver's run ended.
type Ending int

// The endings.
const (
	Finished Ending = iota
	Stopped         // by the step budget
	Crashed
)

// Outcome is what a wrong solver did with a board.
type Outcome struct {
	Answer model.Score // if it finished
	Ending Ending
	Steps  int          // exact only for a mistake that wastes them
	Route  []model.Cell // if it was asked for
}

// Wrong reports whether a judge would reject the outcome.
func (o Outcome) Wrong(right model.Score) bool { return o.Ending != Finished || o.Answer != right }

// Mistake is a wrong program that contestants write.
type Mistake struct {
	ID   string // catalogue code of its name; ID+".about" is its one sentence
	Slow bool   // its answers are right, so it never counts as a gap
	Run  func(b model.Board, withRoute bool) Outcome
}
