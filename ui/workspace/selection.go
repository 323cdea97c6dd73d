package workspace

import (
	"slices"

	"rockpool/model"
	"rockpool/model/testset"
	"rockpool/ui/workspace/document"
)

// Selection is the cases that are chosen in the list. The current one is always among them.
type Selection struct {
	Chosen   document.Chosen
	Revision int // changes with Chosen

	w      *Workspace
	cases  []*testset.Case // the set's, as last seen
	shown  testset.CaseID
	listed int // the listing's revision, as last seen
	anchor int // the index of the case at which a range starts
}

// Extend is how a click adds to the chosen cases.
type Extend int

// The ways to choose.
const (
	Only   Extend = iota
	Toggle        // this case joins the others, or leaves them
	Range         // all from the last click to this one
)

func (s *Selection) follow() {
	cases := s.w.Set().Cases
	current := s.w.Case().ID
	jumped := current != s.shown && !slices.Equal(cases, s.cases)
	if jumped || !s.Chosen[current] {
		s.Chosen = document.Chosen{current: true}
		s.anchor = s.w.Index()
		s.Revision++
	}
	s.cases = cases
	s.shown = current
	if s.listed != s.w.Listing.Revision {
		s.listed = s.w.Listing.Revision
		s.dropUnlisted()
	}
}

// dropUnlisted keeps an action from reaching cases that cannot be seen.
func (s *Selection) dropUnlisted() {
	before := s.Chosen
	s.Chosen = document.Chosen{}
	for _, row := range s.w.Listing.Rows {
		if !row.IsHeading() && before[s.cases[row.Index].ID] {
			s.Chosen[s.cases[row.Index].ID] = true
		}
	}
}

// Cases lists the chosen ones in the set's order.
func (s *Selection) Cases() []*testset.Case { return s.Chosen.Of(s.w.Set()) }

// Choose shows a row's case.
func (s *Selection) Choose(row int, how Extend) {
	s.w.Change(func() {
		s.Revision++
		s.w.Editor.Release()
		s.w.Select(s.choose(row, how))
	})
}

// choose returns the index of the case to show.
func (s *Selection) choose(row int, how Extend) int {
	rows := s.w.Listing.Rows
	index := rows[row].Index
	id := s.cases[index].ID
	switch {
	case how == Range:
		from := s.w.Listing.RowOf(s.anchor)
		if from < 0 {
			from = row
		}
		s.Chosen = document.Chosen{}
		s.add(rows[min(row, from) : max(row, from)+1])
		return index
	case how == Only:
		s.Chosen = document.Chosen{}
	case s.Chosen[id] && len(s.Chosen) > 1:
		delete(s.Chosen, id)
		return slices.IndexFunc(s.cases, func(c *testset.Case) bool { return s.Chosen[c.ID] })
	}
	s.Chosen[id] = true
	s.anchor = index
	return index
}

func (s *Selection) add(rows []ListRow) {
	for _, line := range rows {
		if !line.IsHeading() {
			s.Chosen[s.cases[line.Index].ID] = true
		}
	}
}

// Step goes to the next listed case, by 1, or to the previous one, by -1.
func (s *Selection) Step(by int, how Extend) {
	rows := s.w.Listing.Rows
	for row := s.w.Listing.CurrentRow() + by; row >= 0 && row < len(rows); row += by {
		if !rows[row].IsHeading() {
			s.Choose(row, how)
			return
		}
	}
}

// ChooseAll chooses every listed case that passes the search and the filter.
func (s *Selection) ChooseAll() {
	l := s.w.Listing
	s.w.Change(func() {
		s.Revision++
		s.Chosen = document.Chosen{}
		s.add(l.Rows)
		if current := s.w.Case(); !l.Passes(current) && len(s.Chosen) > 1 {
			delete(s.Chosen, current.ID)
			s.w.Select(slices.Index(s.cases, s.Cases()[0]))
		}
	})
}

// MoveBeforeRow gathers the chosen cases in front of a row, or as near to it as the current case's section goes.
// A move never makes a case public, or changes its group.
func (s *Selection) MoveBeforeRow(row int) {
	l := s.w.Listing
	first, end := l.Bounds(l.CurrentRow())
	if row < end {
		s.w.MoveBefore(s.Chosen, l.Rows[max(first, row)].Index)
	} else {
		s.w.MoveBefore(s.Chosen, l.Rows[end-1].Index+1)
	}
}

// chosenRows are the first and the last chosen row of the current case's section.
func (s *Selection) chosenRows() (top, bottom int) {
	l := s.w.Listing
	top, bottom = l.Bounds(l.CurrentRow())
	for !s.Chosen[l.CaseAt(top).ID] {
		top++
	}
	for !s.Chosen[l.CaseAt(bottom-1).ID] {
		bottom--
	}
	return top, bottom - 1
}

// MoveUp moves the chosen cases one row towards the start.
func (s *Selection) MoveUp() {
	top, _ := s.chosenRows()
	s.MoveBeforeRow(top - 1)
}

// MoveDown moves them one row towards the end.
func (s *Selection) MoveDown() {
	_, bottom := s.chosenRows()
	s.MoveBeforeRow(bottom + 2)
}

// Delete removes them from the set.
func (s *Selection) Delete() {
	count := len(s.Cases())
	s.w.Batch(func() {
		s.w.Delete(s.Chosen)
		s.w.Say(model.Nums("cases.deleted", count))
	})
}
