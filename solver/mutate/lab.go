// Package mutate makes wrong programs from a right one. They are all in one build, which
// also counts its own work. It knows no puzzle.
package mutate

import (
	"context"

	"rockpool/model"
	"rockpool/solver/program"
)

// ErrLanguage matches the error for a program in a language that has no mutants.
var ErrLanguage = model.Say("mutate.language")

// Kind is a kind of slip.
type Kind int

// Mutant is the program with one slip.
type Mutant struct {
	ID      string // short, in ASCII, and the same for the same source
	Kind    Kind
	Line    int           // in the source, from 1
	Changed string        // that line, with the slip
	From    int           // the first byte of the line that differs,
	To      int           // and the end of what Changed has there
	Name    model.Message // the slip in plain words, without the line
}

// Counter counts how often a run passes one place: a branch, a loop's body or a function.
type Counter struct{ Line int }

// Lab runs a program and its mutants. It is safe to use from several goroutines.
type Lab struct {
	Lines    []string // of the source
	Mutants  []Mutant
	Counters []Counter
}

// Subject is the program to make mutants of.
type Subject struct {
	Builder program.Builder
	Path    string
	Text    []byte // nil to read the file
	Limits  program.Limits
}

// Open builds the lab.
func Open(_ context.Context, _ Subject) (*Lab, error) { return nil, ErrLanguage }

// Trial is one run.
type Trial struct {
	Ending program.Ending // OverTime if it ran out of steps
	Output string
	Steps  int64 // the sum of the counters
}

// Trace is a run with no slip.
type Trace struct {
	Trial
	Counts  []int64 // by counter
	Depth   int     // of calls, at the deepest
	Touched []bool  // by mutant; false only if it would run just as the program did
}

// Trace runs the program itself.
func (l *Lab) Trace(_ context.Context, _ []byte) (Trace, error) { return Trace{}, ErrLanguage }

// Try runs one mutant, and stops it after so many steps.
func (l *Lab) Try(_ context.Context, _ int, _ []byte, _ int64) (Trial, error) {
	return Trial{}, ErrLanguage
}

// Sanitize runs the program itself with checks for overflows and bad accesses. It returns
// what they found, with its line, and false if they found nothing or the language has none.
func (l *Lab) Sanitize(_ context.Context, _ []byte) (fault model.Message, found bool, err error) {
	return model.Message{}, false, nil
}

// Close removes what the runs have left.
func (l *Lab) Close() {}
