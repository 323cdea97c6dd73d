package window

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"rockpool/model"
	"rockpool/model/testset"
	"rockpool/solver/strength"
)

// trustedStars opens the Strength tab on a trusted puzzle, with a short time for Strengthen.
func trustedStars(t *testing.T, more string) *setter {
	u := withStars(t)
	u.write("stars/reference.c", starsReference(more))
	u.trusts()
	u.work.Strength.Budget = 2 * time.Second
	return u
}

func (u *setter) awaitModal(code string) {
	u.t.Helper()
	u.until(code, func() bool { return u.dialogs.Top() != nil && u.dialogs.Top().Title == u.words().Get(code) })
}

func TestTheTabSaysWhyNothingIsMeasured(t *testing.T) {
	u := withStars(t)
	u.act("tab.strength")
	u.wantText("Not measured", "until you trust it")
	u.trusts()
	u.wantText("Situations that no case covers")
	u.write("stars/reference.c", starsReference("misspelt += 1;"))
	u.awaitText("Nothing can be measured until the reference runs")
	u.write("stars/puzzle.toml", strings.Replace(starsDescription, `reference = "reference.c"`, "", 1))
	u.awaitText("names no reference")
}

func TestASurvivorIsShownOnTheSourceAndABoardIsFoundForIt(t *testing.T) {
	u := trustedStars(t, "if (stars > 3) stars = 3;")
	u.work.Puzzles.Plain = false
	u.act("tab.strength")
	before := u.work.Strength.Fresh()
	goal := before.Listed(strength.Mutant)[0]
	if !before.IsGap(goal) {
		t.Fatalf("no mutant survives:\n%s", u.screenText())
	}
	changed := strings.TrimSpace(before.Goals[goal].Mutant.Changed)
	u.wantText("Mutants that survive", u.words().Nums("strength.gaps", before.Gaps()))
	test.Tap(u.button("strength.source"))
	u.wantText("#include <stdio.h>", changed)
	test.Tap(u.button("strength.add"))
	u.settle()
	if after := u.work.Strength.Fresh(); after.IsGap(goal) || len(after.Cases) != 2 {
		t.Fatalf("%s still survives %d cases", changed, len(after.Cases))
	}
	u.act("action.shrink")
	u.wantText("It catches at least")
	u.act("action.export")
	u.wantText("With the 2 exported cases")
}

func TestAFaultIsShownAndNeverBecomesACase(t *testing.T) {
	u := trustedStars(t, "if (stars > 4) return 3;")
	u.act("action.strengthen")
	u.wantText("The reference is at fault", "No case was made of it")
	test.Tap(u.button("fault.copy"))
	if copied := u.app.Clipboard().Content(); strings.Count(copied, "*") < 5 {
		t.Errorf("the reference does not fail on %q", copied)
	}
	u.press("button.close")
	u.wantText("Faulty reference")
	for _, c := range u.work.Set().Cases {
		if !u.work.StatusOf(c).Solved() {
			t.Errorf("%s has no answer", c.Name)
		}
	}
	u.write("stars/reference.c", starsReference(""))
	u.until("the fault to go", func() bool { return len(u.work.Strength.Faults()) == 0 })
}

func TestStrengthenTellsWhatItAddedInOneUndoStep(t *testing.T) {
	u := trustedStars(t, "")
	source := u.write("stars/right.c", starsReference(""))
	u.work.Configure(func(s *testset.Set) { s.Solutions = []testset.Solution{{Path: source}} })
	u.act("action.strengthen")
	u.press("solutions.trust.run")
	u.wantText("right.c should fail, but no board was found", u.work.Case().Name)
	u.press("button.close")
	u.act("tab.result")
	u.wantText("Note: " + u.work.Case().Note)
	u.act("action.undo")
	if got := len(u.work.Set().Cases); got != 1 {
		t.Errorf("%d cases are left", got)
	}
}

func TestStrengthenGoesOnWithoutRefusedSolutionsAndStopsEarly(t *testing.T) {
	u := trustedStars(t, "")
	source := u.write("stars/right.c", starsReference(""))
	u.work.Configure(func(s *testset.Set) { s.Solutions = []testset.Solution{{Path: source}} })
	u.work.Strength.Budget = time.Hour
	u.act("action.strengthen")
	test.Tap(u.button("strength.without"))
	u.until("a second to pass", func() bool { return !strings.Contains(u.screenText(), "60:00") })
	u.press("strength.keep")
	u.wantText("Added")
	if strings.Contains(u.screenText(), "right.c") {
		t.Errorf("the refused program ran:\n%s", u.screenText())
	}
}

func TestAReferenceThatChangesDuringASearchAddsNothing(t *testing.T) {
	u := trustedStars(t, "")
	u.work.Strength.Budget = time.Hour
	u.do("action.strengthen")
	u.awaitModal("strength.adding")
	u.write("stars/reference.c", starsReference("stars++;"))
	u.awaitModal("cases.notadded")
	inputs := func(c *testset.Case) bool { return c.Input != model.BoardOf("*..").Input() }
	if slices.ContainsFunc(u.work.Set().Cases, inputs) {
		t.Errorf("the set has %d cases", len(u.work.Set().Cases))
	}
}
