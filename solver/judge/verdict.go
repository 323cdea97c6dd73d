// Package judge gives verdicts on a program's runs, sums them up, and names likely causes.
package judge

import (
	"strings"
	"time"
	"unicode"

	"rockpool/model"
	"rockpool/solver/program"
)

// Verdict is what a judge says of one run.
type Verdict int

// The verdicts. The zero value is a run that has not happened.
const (
	Pending Verdict = iota
	Accepted
	WrongAnswer
	TimeLimit
	MemoryLimit
	OutputLimit
	RuntimeError
	Skipped // not run after a timeout, as its subtasks were lost already
)

var verdicts = [...]struct{ abbreviation, code string }{
	Pending:      {abbreviation: "…", code: "verdict.pending"},
	Accepted:     {abbreviation: "AC", code: "verdict.accepted"},
	WrongAnswer:  {abbreviation: "WA", code: "verdict.wrong"},
	TimeLimit:    {abbreviation: "TLE", code: "verdict.time"},
	MemoryLimit:  {abbreviation: "MLE", code: "verdict.memory"},
	OutputLimit:  {abbreviation: "OLE", code: "verdict.output"},
	RuntimeError: {abbreviation: "RE", code: "verdict.error"},
	Skipped:      {abbreviation: "SKIP", code: "verdict.skipped"},
}

// String is the verdict's usual abbreviation.
func (v Verdict) String() string { return verdicts[v].abbreviation }

// Name is the verdict in words.
func (v Verdict) Name() model.Message { return model.Say(verdicts[v].code) }

func verdictOf(run program.Result, expected model.Answer) Verdict {
	switch run.Ending {
	case program.Succeeded:
		if tokens(run.Output) == tokens(string(expected)) {
			return Accepted
		}
		return WrongAnswer
	case program.OverTime:
		return TimeLimit
	case program.OverMemory:
		return MemoryLimit
	case program.OverOutput:
		return OutputLimit
	}
	return RuntimeError
}

// tokens joins an output's tokens with spaces. To a judge, only ASCII has white space.
func tokens(output string) string {
	isSpace := func(r rune) bool { return r <= unicode.MaxASCII && unicode.IsSpace(r) }
	return strings.Join(strings.FieldsFunc(output, isSpace), " ")
}

// Result is one run of a program on one input.
type Result struct {
	Verdict        Verdict
	Expected       model.Answer
	Output, Errors string        // the start of each
	Status         model.Message // the exit code, the signal, or why it was stopped
	Reason         model.Message // why the output is wrong, where the starts of the two do not show it
	Time           time.Duration // on the processors
	Memory         int64         // the peak, in bytes
}

// Failed reports whether the program itself is known to fail.
func (r Result) Failed() bool { return r.Verdict > Accepted && r.Verdict != Skipped }

// Wanted is the answer's tokens.
func (r Result) Wanted() string { return tokens(string(r.Expected)) }

// Printed is the output's tokens, as a judge compares them.
func (r Result) Printed() string { return tokens(r.Output) }
