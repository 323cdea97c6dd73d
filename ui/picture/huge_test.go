package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"

	"rockpool/model"
	"rockpool/solver"
)

const (
	narrowTiles = "floor = \".\"\nwall = \"#\"\nhero = \"H\""
	wideTiles   = "floor = \"-1\"\nwall = \"10..9999\"\nhero = \"H\""
)

var (
	screenSpace = image.Pt(560, 530)
	hugeSizes   = []model.Size{{Rows: 2000, Cols: 2000}, {Rows: 1, Cols: 1_000_000}, {Rows: 1_000_000, Cols: 1}}
)

func fitted(size model.Size) View {
	room := Room(size, screenSpace, 22)
	view := Scaled(size, FittingCell(size, room.Size()))
	view.Origin = room.Min
	view.Gutter = 22
	return view
}

func painted(p *Painter, scene Scene, view View) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: screenSpace})
	p.Paint(img, scene, view, Paper)
	return img
}

// plainlyChanged counts the pixels that differ enough to be seen.
func plainlyChanged(a, b *image.RGBA) (count int) {
	for at := 0; at < len(a.Pix); at += 4 {
		before := color.NRGBA{R: a.Pix[at], G: a.Pix[at+1], B: a.Pix[at+2]}
		after := color.NRGBA{R: b.Pix[at], G: b.Pix[at+1], B: b.Pix[at+2]}
		if before != after && clearance(before, []color.NRGBA{after}) > 30 {
			count++
		}
	}
	return count
}

func TestOneCellShowsOnAHugeBoard(t *testing.T) {
	for _, tiles := range []string{narrowTiles, wideTiles} {
		spec := describe(t, tiles, "count(hero) == 1")
		for _, size := range hugeSizes {
			var painter Painter
			view := fitted(size)
			b := model.Filled(size, spec.Blank())
			bare := painted(&painter, Scene{Spec: spec, Board: b}, view)
			at := model.Cell{Row: size.Rows * 5 / 7, Col: size.Cols * 3 / 7}
			next := size.Clamp(at.Plus(model.Cell{Row: 1, Col: 1}))
			faults := []solver.Mark{{Cell: at, Role: solver.Faulty}}
			marked := b.WithValues(model.Values{{int64(at.Row + 1)}, {int64(at.Col + 1)}})
			for _, c := range []struct {
				what  string
				scene Scene
				least int
			}{
				{what: "a wall", scene: Scene{Board: b.With(spec.Tiles[1].Last, at)}, least: 1},
				{what: "the hero", scene: Scene{Board: b.With(spec.Tiles[2].Symbol, at)}, least: 30},
				{what: "a marker", scene: Scene{Board: marked}, least: 30},
				{what: "a fault", scene: Scene{Board: b, Marks: faults}, least: 30},
				{what: "a route", scene: Scene{Board: b, Route: Route{Cells: []model.Cell{at, next}, Until: 1, Drawn: true}}, least: 4},
			} {
				c.scene.Spec = spec
				if changed := plainlyChanged(bare, painted(&painter, c.scene, view)); changed < c.least {
					t.Errorf("%v: %s changes %d pixels", size, c.what, changed)
				}
			}
		}
	}
}

func TestEveryPixelOfABoardIsOverACellThatCoversIt(t *testing.T) {
	for _, size := range append(hugeSizes, model.Size{Rows: 300, Cols: 190}, model.Size{Rows: 3, Cols: 700}) {
		view := fitted(size)
		extent := view.Extent(size)
		if !view.Origin.Add(extent).In(image.Rectangle{Max: screenSpace}) {
			t.Errorf("%v does not fit", size)
		}
		for along := range max(extent.X, extent.Y) {
			p := view.Origin.Add(image.Pt(along%extent.X, along%extent.Y))
			if c := view.CellAt(p); !size.Contains(c) || !p.In(view.Box(c)) {
				t.Fatalf("%v: %v is over %v, at %v", size, p, c, view.Box(c))
			}
		}
	}
}

func TestPaintingAgainGivesWhatPaintingAfreshDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, tiles := range []string{narrowTiles, wideTiles} {
		spec := describe(t, tiles)
		for _, cell := range []float64{0.3, 0.9, 1, 1.5, 4, 7, 30} {
			var painter Painter
			b := model.Filled(model.Size{Rows: 90, Cols: 130}, spec.Blank())
			view := Scaled(b.Size, cell)
			view.Origin = image.Pt(-7, -11)
			for range 12 {
				for range 1 + random.IntN(2) {
					b = b.With(spec.Tiles[random.IntN(3)].Last, b.Cell(random.IntN(b.Area())))
				}
				scene := Scene{Spec: spec, Board: b}
				if !slices.Equal(painted(&painter, scene, view).Pix, painted(new(Painter), scene, view).Pix) {
					t.Fatalf("cells of %v pixels: an edit left a stale picture", cell)
				}
			}
		}
	}
}

func TestALayerIsAskedOnlyForWhatIsInView(t *testing.T) {
	spec := describe(t, narrowTiles)
	b := model.Filled(hugeSizes[0], spec.Blank())
	for _, view := range []View{fitted(b.Size), Scaled(b.Size, 20)} {
		asked := 0
		tintAt := func(model.Cell) color.NRGBA {
			asked++
			return longerTint
		}
		tints := Layer[color.NRGBA]{Within: model.Rect{Size: b.Size}, At: tintAt}
		painted(new(Painter), Scene{Spec: spec, Board: b, Tints: tints}, view)
		if most := screenSpace.X * screenSpace.Y / max(1, view.Cell()*view.Cell()-40); asked == 0 || asked > most {
			t.Errorf("%d cells were asked for, of %d in view", asked, most)
		}
	}
}

func TestAPictureOfAHugeBoardIsSmall(t *testing.T) {
	spec := describe(t, narrowTiles)
	for _, size := range hugeSizes {
		scene := Scene{Spec: spec, Board: model.Filled(size, '#')}
		file, err := png.DecodeConfig(bytes.NewReader(new(Painter).PNG(scene, 300)))
		if err != nil || max(file.Width, file.Height) > 400 {
			t.Errorf("%v: %d×%d pixels, %v", size, file.Width, file.Height, err)
		}
		if _, _, _, opacity := new(Painter).Thumbnail(scene, 40).At(20, 20).RGBA(); opacity == 0 {
			t.Errorf("%v: the thumbnail is empty", size)
		}
	}
}

// BenchmarkPaint times a frame of a 1000×1000 board after an edit, and after a move of the view.
func BenchmarkPaint(b *testing.B) {
	size := model.Size{Rows: 1000, Cols: 1000}
	for _, kind := range []struct{ name, tiles string }{
		{name: "narrow", tiles: narrowTiles}, {name: "wide", tiles: wideTiles},
	} {
		spec := describe(b, kind.tiles, "count(hero) == 1")
		sketch := model.Filled(size, spec.Blank()).Sketch()
		for range size.Area() / 3 {
			sketch.Set(rand.IntN(size.Area()), spec.Tiles[1].Last)
		}
		boards := []model.Board{sketch.Board(), sketch.Board().With(spec.Tiles[2].Symbol, model.Cell{Row: 9, Col: 9})}
		img := image.NewRGBA(image.Rectangle{Max: screenSpace})
		frames := func(name string, view View, pan int) {
			b.Run(kind.name+"/"+name, func(b *testing.B) {
				var painter Painter
				for frame := 0; b.Loop(); frame++ {
					view.Origin.X = -pan * (frame % 2)
					painter.Paint(img, Scene{Spec: spec, Board: boards[frame%2]}, view, Paper)
				}
			})
		}
		frames("fitted/edit", fitted(size), 0)
		frames("fitted/pan", fitted(size), 1)
		frames("zoomed/edit", Scaled(size, 30), 0)
		frames("zoomed/pan", Scaled(size, 30), 1)
	}
}
