package solver

import "rockpool/model"

// Trace explains an answer, in words that suit any puzzle.
type Trace struct {
	Answer model.Score

	// Walk is the hero's cell at every tick. For an Impossible board it is the
	// longest that the hero can keep going.
	Walk []model.Cell

	Facts    []model.Message
	Events   []Event
	Overlays []Overlay
	Lead     string          // a code for the first overlay's numbers less the second's, from {0} to {1}
	Marks    []Mark          // shown with the route on the unplayed board
	Meanings map[Role]string // the code for what each role stands for, in Marks or in a frame

	// Frame returns the state after a tick from 0 to Ticks.
	Frame func(tick int) Frame
	Ticks int
}

// Route is the hero's way to the answer, and empty if there is none.
func (t *Trace) Route() []model.Cell {
	if t.Answer == model.Impossible {
		return nil
	}
	return t.Walk
}

// Event is a moment worth jumping to.
type Event struct {
	Tick    int
	Decided int // the tick at which it was settled, where its reasons can be seen
	Text    model.Message
	Detail  model.Message // why it went that way, when there was a choice
}

// Overlay is a number for each cell, in reading order; a negative one is not shown.
type Overlay struct {
	Name    string // catalogue code
	Numbers []int
	Stops   []int  // if the numbers count stops along Walk, the tick of each
	Alone   string // a code for a cell that only this one of two overlays has a number for
	Wanted  bool   // it is shown until the user turns it off
}

// Frame is the board at one tick of a replay.
type Frame struct {
	Board     model.Board // without the hero
	Hero      Hero
	Marks     []Mark
	Caption   model.Message
	Reasoning model.Message // the choice being made, if any
}

// Hero is the moving piece. Its zero value is no piece.
type Hero struct {
	Symbol model.Symbol
	Cell   model.Cell
	Growth float64 // from 0, the smallest, to 1, filling its cell
	Badge  int     // a number to show on it, if positive
}

// Role is what a mark means.
type Role int

// The roles of marks.
const (
	Target    Role = iota // where the hero is heading, or the critical cell
	Candidate             // as good as the target but for a tie-break
	Wanted                // a tile that the hero could take now
	Passable              // a tile that the hero can cross but not take
	Blocked               // a tile that stops the hero
	Reached               // a cell that the hero can get to
	Faulty                // a cell that breaks a rule
)

// Mark draws attention to a cell.
type Mark struct {
	Cell model.Cell
	Role Role
}
