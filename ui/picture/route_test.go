package picture

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"rockpool/model"
	"rockpool/solver"
	"rockpool/solver/escape"
	"rockpool/solver/shark"
)

func walked(cells ...model.Cell) Route {
	return Route{Cells: cells, Until: len(cells) - 1, Drawn: true}
}

func TestEachPassOverAnEdgeHasItsOwnLaneAndColour(t *testing.T) {
	spec := describe(t, narrowTiles)
	left, right := model.Cell{Row: 1, Col: 1}, model.Cell{Row: 1, Col: 2}
	scene := Scene{Spec: spec, Board: model.Filled(model.Size{Rows: 6, Cols: 6}, spec.Blank())}
	scene.Route = walked(left, right, left, right, left)
	view := fitted(scene.Board.Size)
	img := painted(new(Painter), scene, view)
	box := view.Box(left)
	var crossed []int
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for tick := range 4 {
			if img.RGBAAt(box.Max.X-box.Dx()/4, y) == color.RGBA(scene.Route.colourAt(tick)) {
				crossed = append(crossed, tick)
			}
		}
	}
	if got := slices.Compact(crossed); !slices.Equal(got, []int{0, 1, 2, 3}) {
		t.Errorf("a line across the edge meets the passes %v", got)
	}
}

func TestEveryMealIsNumberedInTheColourOfItsTime(t *testing.T) {
	b := model.BoardOf("9110", "0020", "1000", "0002")
	scene := Traced(shark.Puzzle.Spec, b, shark.Puzzle.Explain(b.Input(), 0))
	view := fitted(b.Size)
	numbered := painted(new(Painter), scene, view)
	stops := scene.Route.Stops
	scene.Route.Stops = nil
	bare := painted(new(Painter), scene, view)
	if len(stops) != 5 {
		t.Fatalf("the stops are %v", stops)
	}
	for _, tick := range stops {
		box := view.Box(scene.Route.Cells[tick])
		colour := color.RGBA(scene.Route.colourAt(tick))
		added := 0
		for i := range box.Dx() * box.Dy() {
			x, y := box.Min.X+i%box.Dx(), box.Min.Y+i/box.Dx()
			if numbered.RGBAAt(x, y) == colour && bare.RGBAAt(x, y) != colour {
				added++
			}
		}
		if added < 50 {
			t.Errorf("the meal at %d s adds %d pixels", tick, added)
		}
	}
}

func TestTwoOverlaysShowTheRaceAndSayWhatItsTintsMean(t *testing.T) {
	b := model.BoardOf("S...D", "XX.XX", "XX.XX", "XX.XX", "XX*XX")
	trace := escape.Puzzle.Explain(b.Input(), 0)
	scene := Traced(escape.Puzzle.Spec, b, trace)
	scene.Overlay(trace, func(solver.Overlay) bool { return true }, true)
	scene.Explain(trace.Meanings)
	var codes []string
	for _, key := range scene.Legend {
		codes = append(codes, key.Text.Code)
	}
	want := []string{
		"legend.route", "escape.mark.tightest", "escape.overlay.flood", "escape.overlay.reach", "escape.lead", "escape.alone.flood",
	}
	if !slices.Equal(codes, want) || len(scene.Numbers) != 2 {
		t.Errorf("%d layers of numbers, and the legend %v", len(scene.Numbers), codes)
	}
	if tint := scene.Tints.At(model.Cell{Row: 0, Col: 2}); tint != faded(leadScale[0], tintOpacity) {
		t.Errorf("the tightest cell is tinted %v", tint)
	}
}

func TestADarkBoardIsDarkAndItsTilesStayApart(t *testing.T) {
	const side = 24
	for _, p := range puzzles {
		painter := Painter{Dark: true}
		var means []color.NRGBA
		for _, tile := range p.Tiles {
			mean, _ := meanColour(painter.Tile(p.Spec, tile.Symbol, side).(*image.RGBA))
			if clearance(mean, means) < 8 {
				t.Errorf("%s: %s looks like an earlier tile", p.ID, tile.Name)
			}
			means = append(means, mean)
		}
		if blank := means[0]; max(blank.R, blank.G, blank.B) > 80 {
			t.Errorf("%s: the ground is %v", p.ID, blank)
		}
	}
}
