package picture

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"

	"rockpool/model"
	"rockpool/model/format"
	"rockpool/solver"
	"rockpool/solver/escape"
	"rockpool/solver/shark"
)

var puzzles = solver.Puzzles{shark.Puzzle, escape.Puzzle}

func TestAFittedBoardIsInViewAndPixelsMapBackToCells(t *testing.T) {
	space := image.Pt(560, 530)
	for _, size := range []model.Size{
		{Rows: 2, Cols: 2}, {Rows: 1, Cols: 50}, {Rows: 50, Cols: 1}, {Rows: 64, Cols: 64},
	} {
		room := Room(size, space, 22)
		view := Scaled(size, FittingCell(size, room.Size()))
		view.Origin = room.Min
		for _, c := range (model.Rect{Size: size}).Cells() {
			box := view.Box(c)
			inView := box.In(image.Rectangle{Min: image.Pt(22, 22), Max: space})
			if !inView || view.CellAt(box.Min) != c || view.CellAt(box.Max.Sub(image.Pt(1, 1))) != c {
				t.Fatalf("%v: %v is at %v", size, c, box)
			}
		}
		if before := view.CellAt(view.Origin.Sub(image.Pt(1, 1))); size.Contains(before) {
			t.Errorf("%v: the pixel before the board is in %v", size, before)
		}
	}
}

func TestTilesDifferAtTwelvePixels(t *testing.T) {
	const side, leastDifference = 12, 5 // out of 255, on average
	var painter Painter
	for _, p := range puzzles {
		for i, a := range p.Tiles {
			for _, b := range p.Tiles[:i] {
				first := painter.Tile(p.Spec, a.Symbol, side).(*image.RGBA)
				second := painter.Tile(p.Spec, b.Symbol, side).(*image.RGBA)
				difference := 0
				for at := range first.Pix {
					difference += int(max(first.Pix[at], second.Pix[at]) - min(first.Pix[at], second.Pix[at]))
				}
				if difference < leastDifference*len(first.Pix) {
					t.Errorf("%s looks like %s", a.Name, b.Name)
				}
			}
		}
	}
}

func TestAPannedBoardIsTheSamePictureMoved(t *testing.T) {
	var painter Painter
	b := escape.Puzzle.Examples[0].Board
	scene := Traced(escape.Puzzle.Spec, b, escape.Puzzle.Explain(b.Input(), 0))
	shift := image.Pt(45, 70)
	whole := image.NewRGBA(image.Rect(0, 0, 400, 300))
	part := image.NewRGBA(image.Rect(0, 0, 100, 100))
	view := Scaled(b.Size, 30)
	painter.Paint(whole, scene, view, Paper)
	view.Origin = shift.Mul(-1)
	painter.Paint(part, scene, view, Paper)
	for i := range 100 * 100 {
		x, y := i%100, i/100
		if part.RGBAAt(x, y) != whole.RGBAAt(x+shift.X, y+shift.Y) {
			t.Fatalf("pixel %d, %d differs", x, y)
		}
	}
}

func TestAPictureHasItsRouteOnlyWhenAsked(t *testing.T) {
	routePixels := func(scene Scene) (count int) {
		img, err := png.Decode(bytes.NewReader(new(Painter).PNG(scene, 300)))
		if err != nil {
			t.Fatal(err)
		}
		for i := range img.Bounds().Dx() * img.Bounds().Dy() {
			r, g, b, _ := img.At(i%img.Bounds().Dx(), i/img.Bounds().Dx()).RGBA()
			if [3]uint8{uint8(r), uint8(g), uint8(b)} == [3]uint8{timeScale[0].R, timeScale[0].G, timeScale[0].B} {
				count++
			}
		}
		return count
	}
	for _, p := range puzzles {
		b := p.Examples[0].Board
		bare := routePixels(Traced(p.Spec, b, nil))
		traced := routePixels(Traced(p.Spec, b, p.Explain(b.Input(), 0)))
		if bare > 0 || traced == 0 {
			t.Errorf("%s: %d route pixels without it and %d with", p.ID, bare, traced)
		}
	}
}

func TestADamagedDrawingStaysClear(t *testing.T) {
	for _, svg := range []string{"", "<svg", "<svg/>", `<svg viewBox="0 0 0 0"><rect width="1" height="1"/></svg>`} {
		img := Rasterise([]byte(svg), 8)
		if img.Rect.Dx() != 8 || slices.Max(img.Pix) != 0 {
			t.Errorf("%q was drawn", svg)
		}
	}
}

func TestALargeBoardOfWideSymbolsIsDrawn(t *testing.T) {
	spec, err := format.Parse([]byte(`
version = 1
title = "Heights"
input = "R C\nspaced grid R C"
rules = ["1 <= R <= 1000", "1 <= C <= 1000"]
tiles = { land = "0..1000" }
`))
	if err != nil {
		t.Fatal(err)
	}
	spec.Tiles[0].Drawing = []byte(`<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="#ff0000"/></svg>`)
	symbol, _ := spec.SymbolOf("700")
	scene := Scene{Spec: spec, Board: model.Filled(model.Size{Rows: 2, Cols: 700}, symbol)}
	img, err := png.Decode(bytes.NewReader(new(Painter).PNG(scene, 300)))
	if err != nil {
		t.Fatal(err)
	}
	if r, g, _, _ := img.At(200, 29).RGBA(); r == 0 || g != 0 {
		t.Error("the board is not in the picture")
	}
}
