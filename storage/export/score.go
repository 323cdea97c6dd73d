package export

import (
	"slices"

	"rockpool/model/format"
	"rockpool/model/testset"
)

const fullScore = 100

// subtask is cases that earn their points only together.
type subtask struct {
	points int
	cases  []*testset.Case

	// The rest is only for the setter's own.
	id    string // legal in any file's name, and as the validator's group
	spec  *format.Spec
	needs []int           // earlier subtasks that lie wholly inside this one
	rest  []*testset.Case // the cases that those lack; never none
}

// SplitForScoring parts the cases that are worth nothing from those that score.
// Samples score only in a set that has nothing else.
func SplitForScoring(cases []*testset.Case) (free, scored []*testset.Case) {
	samples, secret := split(cases)
	if len(secret) == 0 {
		return nil, samples
	}
	return samples, secret
}

// equalShares shares the full score among the groups, or among the cases if there are no groups.
// Points are whole and nothing may be worth none, so past fullScore neighbours share a subtask.
func equalShares(scored []*testset.Case) []subtask {
	groups := grouped(scored, hasGroups(scored))
	shares := make([]subtask, min(len(groups), fullScore))
	for i := range shares {
		from := i * len(groups) / len(shares)
		to := (i + 1) * len(groups) / len(shares)
		shares[i] = subtask{points: (fullScore + i) / len(shares), cases: slices.Concat(groups[from:to]...)}
	}
	return shares
}

// shares are the cases that are worth nothing, and the setter's subtasks or else equal shares.
func (p *plan) shares() (free []*testset.Case, parts []subtask) {
	free, scored := SplitForScoring(p.Cases)
	if p.subtasks != nil {
		return free, p.subtasks
	}
	return free, equalShares(scored)
}
