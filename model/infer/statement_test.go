package infer

import (
	"slices"
	"strings"
	"testing"
)

func TestAPageGivesItsNamesAndLimits(t *testing.T) {
	const sample = "\nSample Input 1\n2 3 2\n.#.\n...\nSample Output 1\n1\n"
	for _, c := range []struct{ page, want string }{
		{"시간 제한\t메모리 제한\n0.5 초\t512 MB\n입력\n첫째 줄에 N, M, T가 주어진다. (1 ≤ N, M ≤ 1,000, 0 ≤ T ≤ N×M)\n출력\n",
			"0.5s;512;N M T;grid N M;1 <= N <= 1000;1 <= M <= 1000;0 <= T <= N*M"},
		{"time limit per test\n2 seconds\nInput\nA line has h, w and k (1≤h⋅w≤10^6; 1≤k≤109).\nOutput\n" +
			"Scoring\n1 ≤ h, w ≤ 10\n", "2s;;h w k;grid h w;1 <= h;1 <= w;1<=h*w<=1000000"},
		{"Constraints\n2 ≤ H ≤ W ≤ 50\n1 ≤ Q ≤ H/2\n1 ≤ x ≤ 9\nInput\nH W Q\nOutput\n",
			";;H W Q;grid H W;1 <= H;1 <= W;2 <= H <= W <= 50"},
		{"Input\nThe sides, and then K (1 ≤ K ≤ 5).\nOutput\n", ";;R C K;grid R C;1 <= R;1 <= C"},
		{"Input\nN, M and K (1 ≤ N ≤ 99999999999999999999).\nOutput\n", ";;R C K;grid R C;1 <= R;1 <= C"},
	} {
		result, err := DescribePage(c.page+sample, Split(c.page+sample))
		d := result.Draft
		parts := slices.Concat([]string{d.TimeLimit, d.MemoryMiB}, strings.Split(d.Input, "\n"), d.Rules)
		if got := strings.Join(parts, ";"); err != nil || got != c.want {
			t.Errorf("%q gives %q, %v", c.page, got, err)
		}
	}
}

func TestAWayBetweenTwoSingleTilesIsOfferedIfEverySampleHasOne(t *testing.T) {
	for samples, want := range map[string]bool{"2 3/S#G/...|1 2/GS": true, "2 3/S#G/...|1 3/G#S": false} {
		isWay := func(q Question) bool { return q.Rule == "path(start, goal, floor)" }
		if got := slices.ContainsFunc(describe(t, samples).Questions, isWay); got != want {
			t.Errorf("%s: offered is %v", samples, got)
		}
	}
}
