package workspace

import (
	"context"
	"slices"

	"rockpool/model"
	"rockpool/model/testset"
	"rockpool/solver/strength"
	"rockpool/ui/task"
	"rockpool/ui/workspace/job"
)

// Strength is what the set catches. It is measured only while its tab is in view.
type Strength struct {
	OfBoard  bool             // the tab lists the current board, not the set
	Report   *strength.Report // the last, perhaps of an earlier state; nil before the first
	Progress float64          // of a measurement that takes long, and otherwise 0

	w         *Workspace
	measuring job.Slot
	asked     []*testset.Case // the cases of the last measurement that was started
	key       string
	measured  []*testset.Case // those of Report
}

// Fresh is the report if it is of the set as it is now, and otherwise nil.
func (s *Strength) Fresh() *strength.Report {
	if slices.Equal(s.measured, s.w.Set().Cases) && s.key == s.w.Puzzle().Answers.Key() {
		return s.Report
	}
	return nil
}

// Show brings the tab to the front, with the current board or the whole set.
func (s *Strength) Show(ofBoard bool) {
	s.w.Change(func() {
		s.OfBoard = ofBoard
		s.w.View.Tab = StrengthTab
	})
}

func (s *Strength) follow() {
	set := s.w.Set()
	puzzle := s.w.Puzzle()
	key := puzzle.Answers.Key()
	if s.w.View.Tab != StrengthTab || slices.Equal(set.Cases, s.asked) && key == s.key {
		return
	}
	if key != s.key {
		s.Report = nil
	}
	s.asked = set.Cases
	s.key = key
	earlier := s.Report
	s.measuring.Delay = job.Pause
	job.Run(s.w.Jobs, &s.measuring, func(ctx context.Context) *strength.Report {
		progress := job.Share(ctx, s.w.Jobs, func(share float64) {
			s.w.Change(func() { s.Progress = share })
		})
		return strength.Measure(ctx, s.w.Puzzles.PlainStudy(puzzle), set, earlier, progress)
	}, func(r *strength.Report) {
		s.w.Change(func() {
			s.Report = r
			s.measured = set.Cases
			s.Progress = 0
		})
	})
}

// ShowMeeting opens the first of the report's cases, from an index on, that meets a goal.
func (s *Strength) ShowMeeting(r *strength.Report, goal, from int) {
	for i := range r.Cases {
		at := (max(from, 0) + i) % len(r.Cases)
		if r.Meets(at, goal) {
			s.w.Batch(func() {
				s.w.View.ShowCase(r.Cases[at].ID)
				s.ShowRival(r.Goals[goal])
			})
			return
		}
	}
}

// ShowRival draws a mistake's route beside the right one.
func (s *Strength) ShowRival(goal strength.Goal) {
	now := s.w.Current()
	if goal.Mistake == nil || !now.Solved() {
		return
	}
	outcome := goal.Mistake.Run(now.Board, true)
	s.w.Change(func() {
		s.w.Replay.stop()
		s.w.View.Rival = outcome.Route
		s.w.View.HideRoute = false
		s.w.Say(model.Say("strength.versus", goal.Name, task.Outcome(now.Puzzle.Spec, outcome), now.Answer))
	})
}
