package export

import (
	"slices"
	"time"

	"rockpool/model/format"
	"rockpool/model/testset"
	"rockpool/storage/export/statement"
)

// Problem is what there is to export. Every case is valid and has its true answer.
type Problem struct {
	Spec    *format.Spec
	Cases   []*testset.Case
	Scoring testset.Scoring // the setter's subtasks, if any
	// Spare gives a case of Rockpool's own that the set lacks. It stands in where a
	// package needs a sample, or a secret case, and the set has none.
	Spare func() (*testset.Case, error)
	// NumericAnswers promises that any answer is one small whole number, or Spec.NoAnswer.
	NumericAnswers bool

	UUID      string
	Statement statement.Statement
	TimeLimit time.Duration
	MemoryMiB int
	Solutions []Solution                 // the puzzle's own comes first
	Picture   func(*testset.Case) []byte // a PNG; called from several goroutines

	Checker, Validator *Program // the setter's own, or nil
}

// split parts the samples from the secret cases, keeping the order of each.
func split(cases []*testset.Case) (samples, secret []*testset.Case) {
	for _, c := range cases {
		if c.Sample {
			samples = append(samples, c)
		} else {
			secret = append(secret, c)
		}
	}
	return samples, secret
}

// grouped gathers each group at the place of its first case. The cases that have no
// group are one more group if together is set, and otherwise each stays on its own.
func grouped(cases []*testset.Case, together bool) (groups [][]*testset.Case) {
	place := map[string]int{}
	for _, c := range cases {
		at, seen := place[c.Group]
		if !seen || (c.Group == "" && !together) {
			at = len(groups)
			groups = append(groups, nil)
		}
		place[c.Group] = at
		groups[at] = append(groups[at], c)
	}
	return groups
}

func hasGroups(cases []*testset.Case) bool {
	return slices.ContainsFunc(cases, func(c *testset.Case) bool { return c.Group != "" })
}
