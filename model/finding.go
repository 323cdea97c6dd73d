package model

import "slices"

// Kind says what a finding means for its case.
type Kind int

// The kinds of finding.
const (
	Unreadable  Kind = iota // the text gives no board
	BrokenRule              // the board is no legal input
	Layout                  // the board is clear, but the bytes are not what a judge expects
	WrongAnswer             // the written answer is not the reference's
	Unpaired                // an input lacks its answer, or an answer its input
	Unsolved                // the reference gave no answer
	Subtask                 // a subtask is broken or empty, or a case is in none or not in its group's
	Warning                 // worth knowing, and no reason to fail
)

func (k Kind) String() string {
	return [...]string{"unreadable", "rule", "layout", "answer", "unpaired", "unsolved", "subtask", "warning"}[k]
}

// Finding is one thing that is wrong with a file.
type Finding struct {
	Message
	Kind         Kind
	Line, Column int    // in the file, from 1
	Cells        []Cell // the cells to mark, if the finding is about any
	Board        int    // which of the input's boards the cells are on
	InAnswer     bool   // the position is in the answer file
}

// Located is the message with its line and column.
func (f Finding) Located() Message {
	code := "result.at"
	if f.InAnswer {
		code = "result.at.answer"
	}
	return Say(code, Int(f.Line), Int(f.Column), f.Message)
}

// HasKind reports whether any finding is of one of the kinds.
func HasKind(findings []Finding, kinds ...Kind) bool {
	return slices.ContainsFunc(findings, func(f Finding) bool { return slices.Contains(kinds, f.Kind) })
}

// Failing reports whether any finding is more than a warning.
func Failing(findings []Finding) bool {
	return slices.ContainsFunc(findings, func(f Finding) bool { return f.Kind != Warning })
}

// FileFinding is a finding with the file that it is about.
type FileFinding struct {
	Path    string
	Finding Finding
}
