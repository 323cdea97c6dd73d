package task

import (
	"rockpool/model"
	"rockpool/model/testset"
	"rockpool/solver"
	"rockpool/solver/check"
	"rockpool/storage"
)

// Within is the puzzle for one of a set's subtasks, or what is wrong with that subtask.
func Within(p *solver.Puzzle, scoring testset.Scoring, subtask int) (*solver.Puzzle, error) {
	if scoring.Subtasks[subtask].Err != nil {
		return nil, scoring.Fault(subtask).Message
	}
	return p.Within(scoring.Subtasks[subtask].Spec), nil
}

// Problems is all that a survey found, in the subtasks and in the files. The store may be nil.
func Problems(survey check.Survey, store *storage.Store) []model.FileFinding {
	return append(store.Findings(survey.Set, survey.Faults), survey.Problems()...)
}
