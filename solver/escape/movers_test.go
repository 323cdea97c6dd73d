package escape

import (
	"slices"
	"testing"

	"rockpool/model"
	"rockpool/solver"
)

func TestEachConfusionChangesWhatItShould(t *testing.T) {
	const byHedgehog, byWater, byBoth = 0, 1, 2
	for _, test := range []struct {
		mover          int
		tile, takenFor byte
		rows           []string
		want           model.Score
	}{
		{mover: byHedgehog, tile: water, takenFor: ground, rows: []string{"S*D"}, want: 2},
		{mover: byHedgehog, tile: water, takenFor: ground, rows: []string{"S*.D"}, want: model.Impossible},
		{mover: byHedgehog, tile: flooded, takenFor: ground, rows: []string{"S.D", "X*X"}, want: 2},
		{mover: byHedgehog, tile: flooded, takenFor: ground, rows: []string{"S*D"}, want: model.Impossible},
		{mover: byHedgehog, tile: rock, takenFor: den, rows: []string{"S.XD"}, want: 2},
		{mover: byHedgehog, tile: rock, takenFor: hedgehog, rows: []string{"S.XD"}, want: 1},
		{mover: byWater, tile: water, takenFor: ground, rows: []string{"S.D", "X*X"}, want: 2},
		{mover: byWater, tile: flooded, takenFor: rock, rows: []string{"S..D", "XX.X", "XX*X"}, want: 3},
		{mover: byWater, tile: den, takenFor: ground, rows: []string{"S..D*"}, want: model.Impossible},
		{mover: byWater, tile: rock, takenFor: water, rows: []string{"S.D", "XXX"}, want: model.Impossible},
		{mover: byWater, tile: den, takenFor: water, rows: []string{"S.D"}, want: model.Impossible},
		{mover: byWater, tile: ground, takenFor: water, rows: []string{"SD."}, want: 1},
		{mover: byBoth, tile: water, takenFor: ground, rows: []string{"S*.D"}, want: 3},
	} {
		mover := movers[test.mover]
		b := model.BoardOf(test.rows...)
		if got := mover.Solve(b, solver.Confusion{Tile: test.tile, TakenFor: test.takenFor}); got != test.want {
			t.Errorf("%s, %c for %c, on %v: got %d, want %d", mover.Name, test.tile, test.takenFor, b, got, test.want)
		}
	}
}

func TestHarmlessConfusionsChangeNoAnswer(t *testing.T) {
	assorted(97, func(b model.Board) {
		for _, mover := range movers {
			for _, c := range mover.Harmless {
				if got := mover.Solve(b, c); got != solve(b) {
					t.Fatalf("%s, %c for %c, on %v: got %d, want %d", mover.Name, c.Tile, c.TakenFor, b, got, solve(b))
				}
			}
		}
	})
}

func TestASourceBetweenStartAndDenCatchesWading(t *testing.T) {
	at := slices.IndexFunc(mistakes, func(m solver.Mistake) bool { return m.ID == "escape.mistake.wades" })
	wades := mistakes[at]
	for row, want := range map[string]model.Score{"S*D": 2, "S**D": 3, "S*.D": model.Impossible} {
		if got := wades.Run(model.BoardOf(row), false).Answer; got != want {
			t.Errorf("%s: got %d, want %d", row, got, want)
		}
	}
}
