package format_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rockpool/model"
	"rockpool/model/format"
	"rockpool/model/modeltest"
)

func TestRestrictedIsAsIfTheRulesWereInTheDescription(t *testing.T) {
	const input = "repeat until 0 0\nR C K\ngrid R C\nrow K d"
	own := []string{"1 <= R <= 9", "1 <= C <= 9", "1 <= K <= 4", `oneof(d, "LRUD")`}
	more := []string{
		"R <= 3", "R * C <= 20", "R == C", "count(wall) == 0", "count(runner) == 1", "sum(K) <= 5", "K < C",
		`oneof(d, "LR")`, "connected(floor)", "at(1, 1) != wall", "answer <= R",
	}
	whole := parse(t, described(input, own...))
	before := string(whole.ValidatorSource(format.Standalone))
	rapid.Check(t, func(r *rapid.T) {
		added := rapid.SliceOfNDistinct(rapid.SampledFrom(more), 0, 3, rapid.ID).Draw(r, "rules")
		written := parse(t, described(input, slices.Concat(own, added)...))
		restricted, err := whole.Restricted(added)
		if err != nil {
			r.Fatal(err)
		}
		in := model.InputOf(modeltest.DrawBoard(r, whole, 4), modeltest.DrawBoard(r, whole, 4))
		facts := func(s *format.Spec) string {
			return fmt.Sprint(s.Largest(), s.Smallest(), s.Bounds(in.First(), 0), s.Fields, s.UniqueSymbols(),
				s.Check(in), s.CheckAnswer(in, "3"), string(s.ValidatorSource(format.Standalone)))
		}
		if facts(restricted) != facts(written) {
			r.Fatalf("%q: %.400s, want %.400s", added, facts(restricted), facts(written))
		}
		keeps := len(written.Check(in))+len(written.CheckAnswer(in, "3")) == 0
		if restricted.KeepsAdded(in, "3") != keeps || (restricted.CheckAdded(in, "3") == nil) != keeps {
			r.Fatalf("%q: %v gives %v", added, in, restricted.CheckAdded(in, "3"))
		}
	})
	if string(whole.ValidatorSource(format.Standalone)) != before || whole.Fields[0].Letters != "LRUD" {
		t.Error("the whole description has changed")
	}
}

func TestARestrictedBuiltInPuzzleWordsItsNewRules(t *testing.T) {
	say := english(t)
	spec, err := builtIn(t, "escape").Restricted([]string{"R == 1", "count(water) == 1"})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, f := range spec.Check(model.BoardOf("S.", ".D").Input()) {
		got = append(got, f.Code)
	}
	reason := say(spec.SizeRule(model.Size{Rows: 2, Cols: 2}))
	const want = "[rule.but.value rule.but.count] 1×50"
	if fmt.Sprint(got, spec.Largest()) != want || !strings.Contains(reason, "R must be 1") {
		t.Errorf("got %v, %v and %q", got, spec.Largest(), reason)
	}
}

func TestAMistakeInAnAddedRuleHasItsPlace(t *testing.T) {
	for want, rules := range map[string][]string{
		"1:7 describe.tile.unknown": {"R < 9", "count(fire) == 0"},
		"0:1 describe.unfinished":   {""},
		"1:1 describe.nosize":       {"R > 9", "R < 5", "C < 5"},
		"0:1 describe.nosize":       {"count(den) == 0"},
		"0:7 describe.notletter":    {`oneof(R, "ab")`},
	} {
		_, err := builtIn(t, "escape").Restricted(rules)
		mistake, ok := errors.AsType[*format.RuleError](err)
		if !ok || place(mistake.Rule, mistake.Column)+" "+mistake.Reason.Code != want {
			t.Errorf("%q: got %v, want %s", rules, err, want)
		}
	}
}
