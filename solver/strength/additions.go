package strength

import (
	"slices"
	"strconv"
	"strings"

	"rockpool/model"
)

// Addition is an input that a set should have, and why.
type Addition struct {
	Input   model.Input
	Subtask string          // that it was found for, if the set has any
	For     []Goal          // the hardest first
	Records []model.Message // what it has most of, the weightiest first

	heavy      bool // it holds a record that has a case of its own
	recordSlug string
}

// LeadsWithRecord reports whether its first reason is a record, and no goal.
func (a Addition) LeadsWithRecord() bool {
	return len(a.Records) > 0 && (len(a.For) == 0 || a.For[0].Kind == Mutant || a.For[0].Kind == Situation && a.heavy)
}

// Slug is a short name in ASCII for its first reason.
func (a Addition) Slug() string {
	switch {
	case a.LeadsWithRecord():
		return a.recordSlug
	case len(a.For) == 0:
		return "varied"
	case a.For[0].Kind == Mutant:
		return "line-" + strconv.Itoa(a.For[0].Mutant.Line)
	}
	return a.For[0].Slug()
}

// additions gives each chosen input its reasons, the smallest input first.
func (pl *plan) additions() []Addition {
	chosen := pl.chosen
	sortBySize(chosen)
	pl.chosen = nil
	pl.recount()
	additions := make([]Addition, len(chosen))
	for i, p := range chosen {
		a := Addition{Input: p.Input, Subtask: pl.Subtask, For: pl.goalsOf(p)}
		for _, r := range pl.recordsOf(p) {
			if a.Records == nil {
				a.heavy = pl.weight(r) >= heavy
				a.recordSlug = pl.slugOf(r)
			}
			a.Records = append(a.Records, pl.reason(r))
		}
		additions[i] = a
		pl.choose(p)
	}
	return additions
}

// goalsOf lists the goals that need an input or, if none does, those that gain by it.
func (pl *plan) goalsOf(p *Profile) (goals []Goal) {
	gaining := func(part func(worth) int) []int {
		return slices.DeleteFunc(slices.Clone(pl.aims), func(g int) bool {
			return !pl.known.meets(pl.goals, p, g) || part(pl.worthOfGoal(g, p)) == 0
		})
	}
	reasons := gaining(func(w worth) int { return w.needed })
	if len(reasons) == 0 {
		reasons = gaining(func(w worth) int { return w.good })
	}
	slices.SortStableFunc(reasons, func(a, b int) int { return pl.interest(b, p) - pl.interest(a, p) })
	for _, g := range reasons {
		goals = append(goals, pl.goals[g])
	}
	return goals
}

// interest puts the setter's programs first, and on a small board the mistakes next.
func (pl *plan) interest(g int, p *Profile) int {
	const foremost = 1000
	switch kind := pl.goals[g].Kind; {
	case kind == Program:
		return 2 * foremost
	case kind == Mistake && isReadable(p.Input):
		return foremost
	case kind == Mutant:
		return pl.hardness(g) - foremost
	}
	return pl.hardness(g)
}

func (pl *plan) recordsOf(p *Profile) (records []record) {
	marks := slices.DeleteFunc(slices.Clone(p.marks), func(m mark) bool {
		return pl.weight(m.record) == 0 || m.measure == ordinary || pl.holding[m.record] > 0 || !pl.holds(m)
	})
	slices.SortStableFunc(marks, func(a, b mark) int { return pl.weight(b.record) - pl.weight(a.record) })
	for i, m := range marks {
		if !slices.ContainsFunc(marks[:i], func(other mark) bool { return other.measure == m.measure }) {
			records = append(records, m.record)
		}
	}
	return records
}

var plainWord = model.Pattern(`^-?\w+$`)

func (pl *plan) slugOf(r record) string {
	name := model.Say(pl.reason(r).Code)
	switch {
	case r.look != "":
		name.Args = []model.Arg{model.Say(string(r.look))}
	case r.measure == answerKind && plainWord().MatchString(r.answer):
		name.Args = []model.Arg{model.Text(strings.Replace(r.answer, "-", "minus", 1))}
	}
	return slug(name)
}

// reason says why a record's holder is in a set.
func (s *searching) reason(r record) model.Message {
	sizes := [...]string{"among.tiny", "among.readable", "among.medium", "among.large", "among.largest"}
	among := model.Say(sizes[r.class])
	if r.look != "" {
		among = model.Say("among.look", among, model.Say(string(r.look)))
	}
	switch r.measure {
	case longestAnswer:
		return model.Say("record.longest", among)
	case mostWork:
		return model.Say("record.heaviest", among)
	case livelyWork:
		return model.Say("record.eventful", among)
	case longAndWide:
		return model.Say("record.rescan")
	case deepestCalls:
		return model.Say("record.deepest")
	case longestOutput:
		return model.Say("record.output")
	case answerKind:
		return model.Say("record.answer", among, model.Text(r.answer))
	case mostPasses:
		return model.Say("record.busiest", among, model.Int(s.Lab.Counters[r.index].Line))
	case noPass:
		return model.Say("record.skips", among, model.Int(s.Lab.Counters[r.index].Line))
	}
	goal := s.goals[r.index]
	if goal.Kind == Program {
		return model.Say("record.slowest", model.Text(goal.Rival.Name))
	}
	return model.Say("record.explodes", goal.Name)
}
