package result

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rockpool/model"
	"rockpool/ui/kit"
	"rockpool/ui/pane"
	"rockpool/ui/workspace"
)

// subtasks says which subtasks the current case is in and, for those that it misses, by which rule.
type subtasks struct {
	pane.Env
	met, others, faults *kit.Link
	missed              [3]*kit.Link
	first               int // of the misses that have a line; a click on the others moves it on
}

func newSubtasks(env pane.Env) *subtasks {
	small := func() *kit.Link {
		line := kit.NewWrappedLink()
		line.SizeName = theme.SizeNameCaptionText
		return line
	}
	s := &subtasks{Env: env, met: kit.NewWrappedLink(), others: small(), faults: kit.NewWrappedLink()}
	for i := range s.missed {
		s.missed[i] = small()
	}
	return s
}

func (s *subtasks) lines() []fyne.CanvasObject {
	lines := []fyne.CanvasObject{s.met}
	for _, line := range s.missed {
		lines = append(lines, line)
	}
	return append(lines, s.others, s.faults)
}

func (s *subtasks) refresh() {
	now := s.Work.Subtasks.Now()
	s.met.Set(s.Words.Say(s.summary(now)), widget.HighImportance, s.Doer("action.subtasks"))
	if s.first >= len(now.Misses) || len(now.Misses) <= len(s.missed) {
		s.first = 0
	}
	var others []int
	for i, miss := range now.Misses {
		if i < s.first || i >= s.first+len(s.missed) {
			others = append(others, miss.Subtask)
		}
	}
	for i, line := range s.missed {
		if at := s.first + i; at < len(now.Misses) {
			s.showMiss(line, now.Misses[at])
		} else {
			line.Set("", widget.MediumImportance, nil)
		}
	}
	s.others.Set(s.Words.Say(s.naming("subtask.result.others", others)), widget.HighImportance, s.showOthers)
	var fault model.Message
	if faults := s.Work.Survey.Faults; len(faults) == 1 {
		fault = faults[0].Message
	} else if len(faults) > 1 {
		fault = model.Nums("subtask.result.faults", len(faults))
	}
	s.faults.Set(s.Sentence(fault), widget.DangerImportance, s.Doer("action.validate"))
}

func (s *subtasks) summary(now workspace.Placing) model.Message {
	switch {
	case len(s.Work.Set().Subtasks) == 0 || !s.Work.Current().Valid:
		return model.Message{}
	case s.Work.Case().Sample:
		return model.Say("subtask.result.sample")
	case len(now.Awaited) > 0 && len(now.Subtasks) > 0:
		return model.Say("subtask.result.both", s.naming("subtask.result.in", now.Subtasks),
			s.naming("subtask.result.awaited", now.Awaited))
	case len(now.Awaited) > 0:
		return s.naming("subtask.result.awaited", now.Awaited)
	}
	return s.naming("subtask.result.in", now.Subtasks)
}

// naming is a message about the first few of some subtasks, and empty if there are none.
func (s *subtasks) naming(code string, subtasks []int) model.Message {
	const most = 8
	if len(subtasks) == 0 {
		return model.Message{}
	}
	names := s.Work.Subtasks.Names(subtasks)
	if len(names) > most {
		names = append(names[:most], "…")
	}
	return model.Say(code, model.List(names), model.Int(len(subtasks)))
}

func (s *subtasks) showMiss(line *kit.Link, miss workspace.Miss) {
	name := s.Work.Subtasks.Scoring().Label(miss.Subtask)
	line.Set(s.Words.Get("subtask.result.missed", name, miss.Message), widget.MediumImportance, func() {
		s.FocusBoard()
		s.Work.View.ShowFinding(s.Work.Case().ID, miss.Finding)
	})
}

func (s *subtasks) showOthers() {
	s.first += len(s.missed)
	s.Work.Changed()
}
