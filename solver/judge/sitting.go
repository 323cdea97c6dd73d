package judge

import (
	"slices"
	"sync"

	"rockpool/model"
)

// patience is how much of the time limit a run gets.
type patience int

const (
	inFull patience = iota
	briefly
	notAtAll
)

// Without subtasks any case may score, so a program that keeps timing out is still tried on each, briefly.
const (
	timeoutsInFull = 3  // in a row
	briefShare     = 10 // of the limit
	hopelessAfter  = 10 // cases, if it has finished none
)

// sitting is one program's part of a round.
type sitting struct {
	Round
	Entry
	twins   []int
	waiting []int // inputs, the smallest first

	mu       sync.Mutex
	results  []Result
	timeouts int
	streak   int // of the latest runs, none of which finished
	finished bool
	lost     map[int]bool // subtasks
}

func newSitting(r Round, entry Entry, twins []int) *sitting {
	s := &sitting{Round: r, Entry: entry, twins: twins, results: make([]Result, len(r.Inputs)), lost: map[int]bool{}}
	known := entry.Record.results
	entry.Record.results = map[model.Input]Result{} // forgets the inputs that have gone
	for i, in := range r.Inputs {
		if result := known[in]; result.Verdict != Pending && result.Verdict != Skipped {
			s.count(i, result)
		}
	}
	for i, in := range r.Inputs {
		if known[in].Verdict == Skipped && s.excuses(i) {
			s.count(i, known[in])
		} else if s.results[i].Verdict == Pending {
			s.waiting = append(s.waiting, i)
		}
	}
	s.streak = 0
	slices.SortStableFunc(s.waiting, func(a, b int) int { return r.Inputs[a].Area() - r.Inputs[b].Area() })
	return s
}

// excuses reports whether the timeouts so far are a reason to skip an input.
func (s *sitting) excuses(input int) bool {
	if !s.Impatient {
		return false
	}
	if s.Subtasks == nil {
		return s.timeouts >= timeoutsInFull
	}
	return s.timeouts > 0 && !slices.ContainsFunc(s.Subtasks[input], func(subtask int) bool { return !s.lost[subtask] })
}

func (s *sitting) patienceFor(input int) patience {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case !s.excuses(input):
		return inFull
	case s.Subtasks != nil || !s.finished && s.streak >= hopelessAfter:
		return notAtAll
	case s.streak >= timeoutsInFull:
		return briefly
	}
	return inFull
}

func (s *sitting) count(input int, r Result) {
	s.results[input] = r
	s.Record.results[s.Inputs[input]] = r
	s.streak++
	switch r.Verdict {
	case TimeLimit:
		s.timeouts++
	case Skipped:
	default:
		s.streak = 0
		s.finished = true
	}
	if r.Verdict != Accepted && s.Subtasks != nil {
		for _, subtask := range s.Subtasks[input] {
			s.lost[subtask] = true
		}
	}
}

func (s *sitting) keep(input int, r Result) {
	s.mu.Lock()
	s.count(input, r)
	s.mu.Unlock()
	if s.OnResult != nil {
		for _, entry := range s.twins {
			s.OnResult(entry, input, r)
		}
	}
}
