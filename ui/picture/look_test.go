package picture

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"rockpool/icons"
	"rockpool/model/format"
)

// describe makes a puzzle of a grid with a marker, and some tiles.
func describe(tb testing.TB, tiles string, rules ...string) *format.Spec {
	tb.Helper()
	for i, rule := range rules {
		rules[i] = fmt.Sprintf("%q", rule)
	}
	spec, err := format.Parse(fmt.Appendf(nil, `version = 1
title = "Test"
input = "R C K\nspaced grid R C\nlines K r c"
rules = [%s]
markers = { post = "r c" }
[tiles]
%s`, strings.Join(rules, ","), tiles))
	if err != nil {
		tb.Fatal(err)
	}
	return spec
}

func pixelsOf(img image.Image) []uint8 { return img.(*image.RGBA).Pix }

func TestNoTwoTilesLookAlike(t *testing.T) {
	var everyPicture, nameless strings.Builder
	for i, name := range icons.Pictures() {
		fmt.Fprintf(&everyPicture, "%s = \"%d\"\n", name, i)
	}
	for i := range 250 {
		fmt.Fprintf(&nameless, "t%d = \"%d\"\n", i, i)
	}
	for _, tiles := range []string{everyPicture.String(), nameless.String(), `
floor = "."
empty = "_"
wall1 = "#"
wall2 = "X"
a = { symbol = "a", picture = "#f00" }
b = { symbol = "b", picture = "red" }
c = { symbol = "가", picture = "nothing" }
d = { symbol = "나", picture = "missing.svg" }
red_key = "r"
blue_key = "u"
key = "k"
low = "1..5"
high = "6..9"`} {
		spec := describe(t, tiles)
		var painter Painter
		all := painter.looksOf(spec)
		for i, a := range spec.Tiles {
			drawn := pixelsOf(painter.Tile(spec, a.Symbol, 8))
			for _, b := range spec.Tiles[:i] {
				sameColour := all.of(a.Symbol).colourOf(a.Symbol) == all.of(b.Symbol).colourOf(b.Symbol)
				if sameColour || slices.Equal(drawn, pixelsOf(painter.Tile(spec, b.Symbol, 8))) {
					t.Errorf("%s looks like %s", a.Name, b.Name)
				}
			}
		}
	}
}

func TestATileTakesItsDrawingThenItsPictureThenItsName(t *testing.T) {
	spec := describe(t, `
wall = "#"
fire = { symbol = "F", picture = "key" }
door = { symbol = "D", picture = "#123456" }
tree = { symbol = "T", picture = "own.svg" }
coin = { symbol = "C", picture = "broken.svg" }
bomb = { symbol = "B", picture = "unheard-of" }`)
	spec.Tiles[3].Drawing = icons.Picture("gem")
	spec.Tiles[4].Drawing = []byte("<svg")
	looks := newLooks(spec, false).tiles
	for i, picture := range []string{"wall", "key", "", "gem", "", ""} {
		if !slices.Equal(looks[i].drawing, icons.Picture(picture)) {
			t.Errorf("%s is not drawn as %q", spec.Tiles[i].Name, picture)
		}
	}
	if looks[2].colour != rgb(0x123456) || !looks[4].lettered || !looks[5].lettered {
		t.Error("a colour was not taken, or a tile with no picture lacks its symbol")
	}
}

func TestARangeIsAScaleWithItsValues(t *testing.T) {
	spec := describe(t, `height = "1..1000000"`)
	var painter Painter
	tile := func(text string, side int) []uint8 {
		symbol, _ := spec.SymbolOf(text)
		return pixelsOf(painter.Tile(spec, symbol, side))
	}
	if tile("1", 8)[1] <= tile("500000", 8)[1] || tile("500000", 8)[1] <= tile("1000000", 8)[1] {
		t.Error("the scale does not darken")
	}
	if slices.Equal(tile("7", 24), tile("8", 24)) {
		t.Error("a value that fits is not written")
	}
	if !slices.Equal(tile("999997", 24), tile("999998", 24)) {
		t.Error("a value that does not fit is written")
	}
}

func TestADrawingThatUsesItselfStaysClear(t *testing.T) {
	svg := `<svg viewBox="0 0 8 8"><defs><g id="a"><use href="#a"/></g></defs><use href="#a"/></svg>`
	if slices.Max(Rasterise([]byte(svg), 8).Pix) != 0 {
		t.Error("it was drawn")
	}
}

func TestADrawingKeepsItsShape(t *testing.T) {
	img := Rasterise([]byte(`<svg viewBox="10 10 4 2"><rect x="10" y="10" width="4" height="2"/></svg>`), 8)
	if img.RGBAAt(0, 2).A != 255 || img.RGBAAt(7, 5).A != 255 || img.RGBAAt(4, 1).A != 0 || img.RGBAAt(4, 6).A != 0 {
		t.Error("a wide drawing is not a band across the middle")
	}
}
