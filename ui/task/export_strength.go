package task

import (
	"context"
	"slices"

	"rockpool/model"
	"rockpool/solver/strength"
	"rockpool/storage/export"
)

// Strength measures the exported cases that decide a result: where samples score nothing, a
// mistake that only a sample catches costs nothing. Earlier may be nil, as is the report if
// the context is done first.
func (e Export) Strength(ctx context.Context, study strength.Study, earlier *strength.Report) *strength.Report {
	deciding := e.Set
	if e.Format.Scored {
		_, deciding.Cases = export.SplitForScoring(e.Set.Cases)
	}
	return strength.Measure(ctx, study, deciding, earlier, nil)
}

// StrengthNote words what Strength found.
func (e Export) StrengthNote(r *strength.Report) model.Message {
	subject := model.Nums("exporting.cases", len(r.Cases))
	if len(r.Cases)+r.Skipped < len(e.Set.Cases) {
		subject = model.Nums("exporting.cases.scored", len(r.Cases))
	}
	mistakes := slices.Concat(r.Listed(strength.Mistake), r.Listed(strength.Mutant))
	situations := r.Listed(strength.Situation)
	uncaught := len(mistakes) - r.Met(mistakes)
	uncovered := len(situations) - r.Met(situations)
	switch {
	case len(mistakes) == 0: // catching all of none would read as praise
		return model.Say("exporting.situations", subject, model.Int(r.Met(situations)), model.Int(len(situations)))
	case r.Gaps() == 0:
		return model.Say("exporting.strong", subject, model.Int(len(mistakes)), model.Int(len(situations)))
	}
	return model.Say("exporting.gaps", subject, model.Int(uncaught), model.Int(uncovered))
}
