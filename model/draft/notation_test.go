package draft

import (
	"slices"
	"strings"
	"testing"
)

func TestConstraintsAreReadAsStatementsWriteThem(t *testing.T) {
	for typed, want := range map[string]string{
		"1 ≤ R×C ≤ 10^6":              "1 <= R*C <= 1000000",
		`$1 \leq K \le 2\cdot10^{5}$`: "1 <= K <= 2*100000",
		"K < 2³¹":                     "K < 2147483648",
		"1 <= K <= 1,000,000":         "1 <= K <= 1000000",
		`K <= 100\,000`:               "K <= 100000",
		"R = 2":                       "R == 2",
		"1 ≤ R,C, K ≤ 100":            "1 <= R <= 100;1 <= C <= 100;1 <= K <= 100",
		"R, C ≤ 5, 2 ≤ K ≤ min(R, C)": "R <= 5;C <= 5;2 <= K <= min(R, C)",
		"R <= C, K <= 5":              "R <= C;K <= 5",
	} {
		if got := strings.Join(RulesIn(typed), ";"); got != want {
			t.Errorf("%s is read as %s", typed, got)
		}
	}
}

func TestARuleStaysAsItIs(t *testing.T) {
	for _, rule := range []string{
		"at(1,100) == wall", "K <= max(min(R,C),1,100)", `oneof(d, "=^$,")`, "1_000>=K", "K != 1e3", "border(a, b)",
	} {
		if got := RulesIn(rule); !slices.Equal(got, []string{rule}) {
			t.Errorf("%s became %q", rule, got)
		}
	}
}
