// Package strength measures what a set catches and covers, and searches for cases that close its gaps.
package strength

import (
	"time"

	"rockpool/solver"
	"rockpool/solver/mutate"
	"rockpool/solver/program"
)

// Study is all that strength is measured with. Only the puzzle must be set.
type Study struct {
	Puzzle *solver.Puzzle

	Lab   *mutate.Lab // of the reference
	NoLab error       // why there is none

	// Allowed is the reference's time limit, with its language's allowance.
	Allowed time.Duration
	// Memory keeps what searches have learnt of which goals can be met.
	Memory solver.Archive
}

// Rival is one of the setter's own programs.
type Rival struct {
	Name       string
	ShouldPass bool
	Batch      *program.Batch
}

// openEnded reports whether more cases may catch more, as no list of mistakes says what is enough.
func (s Study) openEnded() bool { return s.Puzzle.Own() || s.Lab != nil }
