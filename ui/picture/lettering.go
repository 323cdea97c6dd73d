package picture

import (
	"image"
	"image/color"
	"strconv"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// smallestText is the least height, in pixels, that can be read.
const smallestText = 9

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // the font is part of the program
	}
	return parsed
})

func hasGlyph(r rune) bool {
	index, err := typeface().GlyphIndex(nil, r)
	return err == nil && index != 0
}

func ordinal(index int) string { return strconv.Itoa(index + 1) }

// lettering writes at one size, and keeps the glyphs that it has drawn.
type lettering struct {
	face   font.Face
	height int
	glyphs map[rune]glyph
}

type glyph struct {
	mask    *image.Alpha
	advance int
}

func (p *Painter) lettering(height int) *lettering {
	return p.letterings.get(height, func() *lettering {
		options := opentype.FaceOptions{Size: float64(height), DPI: 72, Hinting: font.HintingFull}
		face, _ := opentype.NewFace(typeface(), &options) // it never fails
		return &lettering{face: face, height: height, glyphs: map[rune]glyph{}}
	})
}

// fitting is the largest lettering, up to a height, at which a text fits a width. It is nil if
// that could not be read.
func (p *Painter) fitting(text string, height, width int) *lettering {
	for height >= smallestText {
		l := p.lettering(height)
		needed := l.measure(text).X
		if needed <= width {
			return l
		}
		height = min(height-1, height*width/needed+1)
	}
	return nil
}

func (l *lettering) glyph(r rune) glyph {
	g, drawn := l.glyphs[r]
	if drawn {
		return g
	}
	g.advance = font.MeasureString(l.face, string(r)).Round()
	g.mask = image.NewAlpha(image.Rect(0, 0, g.advance+1, l.height*9/8))
	pen := font.Drawer{Dst: g.mask, Src: image.Opaque, Face: l.face, Dot: fixed.P(0, (l.height*87+50)/100)}
	pen.DrawString(string(r))
	l.glyphs[r] = g
	return g
}

func (l *lettering) measure(text string) image.Point {
	size := image.Pt(0, l.height)
	for _, r := range text {
		size.X += l.glyph(r).advance
	}
	return size
}

// write centres a text in a box.
func (l *lettering) write(dst *image.RGBA, text string, box image.Rectangle, c color.NRGBA) {
	at := centred(l.measure(text), box).Min
	for _, r := range text {
		g := l.glyph(r)
		shown := g.mask.Rect.Add(at).Intersect(dst.Rect)
		for y := shown.Min.Y; y < shown.Max.Y; y++ {
			row := rowOf(dst, shown, y)
			for x, coverage := range g.mask.Pix[g.mask.PixOffset(shown.Min.X-at.X, y-at.Y):][:shown.Dx()] {
				if coverage > 0 {
					blend((*[4]uint8)(row[4*x:]), c, uint8(int(coverage)*int(c.A)/255))
				}
			}
		}
		at.X += g.advance
	}
}

// plate is the size of a badge.
func (l *lettering) plate(text string) image.Point {
	return l.measure(text).Add(image.Pt(l.height/4, l.height/10))
}

// badge writes on a dark plate, from its top left corner.
func (l *lettering) badge(dst *image.RGBA, text string, at image.Point, ground color.NRGBA) {
	plate := image.Rectangle{Max: l.plate(text)}.Add(at)
	fill(dst, plate, faded(ground, 225))
	l.write(dst, text, plate, white)
}
