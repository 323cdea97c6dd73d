package escape

import (
	"rockpool/model"
	"rockpool/solver"
)

var meanings = map[solver.Role]string{solver.Target: "escape.mark.tightest", solver.Reached: "escape.mark.reached"}

func trace(b model.Board) *solver.Trace {
	s := record(b)
	t := &solver.Trace{
		Answer: s.answer, Walk: s.walk, Ticks: len(s.walk) - 1, Frame: s.frame,
		Overlays: []solver.Overlay{
			{Name: "escape.overlay.flood", Numbers: s.floods, Alone: "escape.alone.flood"},
			{Name: "escape.overlay.reach", Numbers: s.arrives, Alone: "escape.alone.reach"},
		},
		Lead:     "escape.lead",
		Meanings: meanings,
	}
	if s.answer == model.Impossible {
		s.explainFailure(t)
		return t
	}
	if minute, lead := s.tightest(); lead > 0 {
		t.Facts = append(t.Facts, model.Say("escape.fact.margin", model.Int(lead), model.Place(s.walk[minute])))
		t.Marks = []solver.Mark{{Cell: s.walk[minute], Role: solver.Target}}
		t.Events = append(t.Events, eventAt(minute, model.Nums("escape.event.margin", minute, lead)))
	} else {
		t.Facts = append(t.Facts, model.Say("escape.fact.dry"))
	}
	if detour := s.answer - dryAnswer(s.board); detour > 0 {
		t.Facts = append(t.Facts, model.Nums("escape.fact.detour", int(detour)))
	}
	t.Events = append(t.Events, eventAt(t.Ticks, model.Nums("escape.event.home", t.Ticks)))
	return t
}

func eventAt(minute int, text model.Message) solver.Event {
	return solver.Event{Tick: minute, Decided: minute, Text: text}
}

func (s *recording) explainFailure(t *solver.Trace) {
	cause := model.Say("escape.fact.walled")
	if dry := dryAnswer(s.board); dry != model.Impossible {
		cause = model.Nums("escape.fact.cut", int(dry))
	}
	for i, minute := range s.arrives {
		if minute != never {
			t.Marks = append(t.Marks, solver.Mark{Cell: s.board.Cell(i), Role: solver.Reached})
		}
	}
	t.Facts = []model.Message{cause, model.Nums("escape.fact.reach", len(t.Marks), t.Ticks)}
	t.Events = []solver.Event{eventAt(t.Ticks, model.Nums("escape.event.stuck", t.Ticks))}
}

func (s *recording) frame(minute int) solver.Frame {
	f := solver.Frame{
		Hero:    solver.Hero{Symbol: hedgehog, Cell: s.walk[minute], Growth: 1},
		Caption: model.Say("escape.frame.dry"),
	}
	symbols := s.board.With(ground, s.walk[0]).Bytes()
	for i, floods := range s.floods {
		if floods != never && floods <= minute {
			symbols[i] = water
		} else if s.answer == model.Impossible && s.arrives[i] != never && s.arrives[i] <= minute {
			f.Marks = append(f.Marks, solver.Mark{Cell: s.board.Cell(i), Role: solver.Reached})
		}
	}
	f.Board = model.NewBoard(s.board.Size, symbols)
	if floods := s.floods[s.board.Index(s.walk[minute])]; floods != never {
		f.Caption = model.Nums("escape.frame.lead", floods-minute)
	}
	switch {
	case minute < len(s.walk)-1:
	case s.answer == model.Impossible:
		f.Reasoning = model.Say("escape.frame.stuck")
	default:
		f.Caption = model.Say("escape.frame.home")
		f.Hero.Growth = 0
	}
	return f
}
