package workspace

import (
	"slices"

	"rockpool/model"
	"rockpool/model/testset"
	"rockpool/solver/strength"
	"rockpool/ui/task"
)

// ErrOutdated is why a search's findings are not taken.
var ErrOutdated = model.Say("strength.outdated")

// Faults are those that searches have found in the reference as it is now, one of each kind.
func (s *Strength) Faults() []strength.Fault {
	now := s.Origin()
	if now.puzzle != s.faultsOf.puzzle || now.key != s.faultsOf.key {
		return nil
	}
	return s.faults
}

// Take keeps a search's faults and adds, as one undo step, those of its cases that the set lacks.
// It numbers and returns them.
func (s *Strength) Take(from Origin, found []testset.Case, faults []strength.Fault) (added []testset.Case, err error) {
	if from != s.Origin() {
		return nil, ErrOutdated
	}
	set := s.w.Set()
	barred := map[model.Input]bool{}
	for _, c := range set.Cases {
		barred[c.Input] = true
	}
	s.keepFaults(faults)
	for _, fault := range s.faults {
		barred[fault.Input] = true
	}
	added = slices.DeleteFunc(slices.Clone(found), func(c testset.Case) bool { return barred[c.Input] })
	s.w.Change(func() {
		s.asked = nil // even with no new case, the search may have learnt what is possible
		err = s.w.Add(task.Numbered(set, added)...)
	})
	return added, err
}

func (s *Strength) keepFaults(news []strength.Fault) {
	older := slices.DeleteFunc(slices.Clone(s.Faults()), func(old strength.Fault) bool {
		return slices.ContainsFunc(news, func(f strength.Fault) bool { return f.Kind == old.Kind })
	})
	s.faults = slices.Concat(news, older)
	s.faultsOf = s.Origin()
}
