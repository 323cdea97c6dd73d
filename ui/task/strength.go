package task

import (
	"fmt"
	"slices"
	"strings"

	"rockpool/model"
	"rockpool/model/format"
	"rockpool/model/testset"
	"rockpool/solver"
	"rockpool/solver/strength"
	"rockpool/ui/text"
)

// Cases names each addition after its first reason, and says in its note why it is there.
func Cases(words *text.Catalogue, p *solver.Puzzle, additions []strength.Addition, origin string) []testset.Case {
	cases := make([]testset.Case, len(additions))
	for i, a := range additions {
		var sentences []string
		for _, reason := range reasonsFor(a) {
			sentences = append(sentences, words.Say(reason))
		}
		if a.Subtask != "" {
			sentences = append(sentences, words.Get("strength.note.subtask", model.Text(a.Subtask)))
		}
		note := strings.Join(sentences, "\n")
		cases[i] = testset.Case{Spec: p.Spec, Input: a.Input, Name: a.Slug(), Origin: origin, Note: note}
	}
	return cases
}

// reasonsFor gives a few sentences, the weightiest first. The Strength tab has all the rest.
func reasonsFor(a strength.Addition) []model.Message {
	const mostRecords, mostGoals = 2, 4
	var catches, covers, mutants []model.Message
	for _, goal := range a.For {
		switch goal.Kind {
		case strength.Program, strength.Mistake:
			catches = append(catches, model.Say("strength.note.catches", goal.Name))
		case strength.Situation:
			covers = append(covers, model.Say("strength.note.covers", goal.Name))
		case strength.Mutant:
			mutants = append(mutants, goal.Name)
		}
	}
	goals := slices.Concat(catches, covers)
	if len(a.For) > 0 && a.For[0].Kind == strength.Situation {
		goals = slices.Concat(covers, catches)
	}
	goals = goals[:min(len(goals), mostGoals)]
	var records []model.Message
	for _, record := range a.Records[:min(len(a.Records), mostRecords)] {
		records = append(records, model.Say("strength.note.record", record))
	}
	reasons := slices.Concat(goals, records)
	if a.LeadsWithRecord() {
		reasons = slices.Concat(records, goals)
	}
	switch {
	case len(mutants) == 1:
		return append(reasons, model.Say("strength.note.mutant", mutants[0]))
	case len(mutants) > 1:
		return append(reasons, model.Say("strength.note.mutants", model.Int(len(mutants)), mutants[0]))
	case len(reasons) == 0:
		return []model.Message{model.Say("strength.note.varied")}
	}
	return reasons
}

// Numbered puts the set's next numbers before the cases' names, so that the files sort
// as the cases do.
func Numbered(set testset.Set, cases []testset.Case) []testset.Case {
	for i := range cases {
		cases[i].Name = fmt.Sprintf("%02d-%s", len(set.Cases)+1+i, cases[i].Name)
	}
	return cases
}

// Outcome words what a wrong solver did.
func Outcome(spec *format.Spec, o solver.Outcome) model.Message {
	switch o.Ending {
	case solver.Stopped:
		return model.Say("strength.stopped")
	case solver.Crashed:
		return model.Say("strength.crashed")
	}
	return model.Say("strength.prints", spec.AnswerFor(o.Answer))
}

// GapSummary is a report's last word. It says that there is no gap only if no case was left out.
func GapSummary(gaps, skipped int) model.Message {
	switch {
	case gaps > 0:
		return model.Nums("strength.gaps", gaps)
	case skipped > 0:
		return model.Say("strength.partial")
	}
	return model.Say("strength.nogaps")
}

// PartSummary says how strong one subtask is.
func PartSummary(part *strength.Report) model.Message {
	gaps := GapSummary(part.Gaps(), 0)
	return model.Say("strength.subtask", model.Text(part.Subtask), model.Int(len(part.Cases)), gaps)
}
