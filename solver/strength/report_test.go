package strength_test

import (
	"testing"

	"rockpool/model"
	"rockpool/solver/escape"
	"rockpool/solver/solvertest"
	"rockpool/solver/strength"
)

func TestReportCountsTrivialIdleAndInvalidCases(t *testing.T) {
	won := model.BoardOf("S.D")
	lost := model.BoardOf("SXD")
	r := measure(t, escape.Puzzle, won, won, won, lost, model.BoardOf("S.."))
	idle := r.Idle()
	if r.Skipped != 1 || r.Trivial() != 1 || len(idle) != 1 || idle[0].Input != won.Input() || r.Gaps() == 0 {
		t.Errorf("%d skipped, %d trivial, %d idle, %d gaps", r.Skipped, r.Trivial(), len(idle), r.Gaps())
	}
	if ranked := r.Listed(strength.Mistake); r.Counts[ranked[0]] != 0 || r.Counts[ranked[len(ranked)-1]] < 2 {
		t.Errorf("the gaps do not come first in %v", ranked)
	}
}

func TestMeasureRedoesOnlyTheChangedCase(t *testing.T) {
	p := escape.Puzzle
	kept := model.BoardOf("S.D")
	before := measure(t, p, kept, model.BoardOf("SXD"))
	after := strength.Measure(t.Context(), strength.Study{Puzzle: p}, setOf(p, kept, model.BoardOf("SD")), before, nil)
	if after.Profiles[0] != before.Profiles[0] || after.Profiles[1].Answer != 1 {
		t.Errorf("the profiles went from %v to %v", before.Profiles, after.Profiles)
	}
}

func TestMeasureSkipsCasesWithNoAnswer(t *testing.T) {
	p, _ := solvertest.Toy(solvertest.Options{Fails: func(in model.Input) bool { return in.Area() == 2 }})
	r := measure(t, p, model.BoardOf("@", "$"), model.BoardOf("@$", "$-"))
	if r.Skipped != 1 || len(r.Cases) != 1 || r.Profiles[0].Answer != 1 || r.Met(r.Listed(strength.Mistake)) != 1 {
		t.Errorf("%d skipped, with the profiles %v", r.Skipped, r.Profiles)
	}
}
