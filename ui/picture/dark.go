package picture

import (
	"image"
	"image/color"
	"math"
)

// night is what black becomes in a dark window.
var night = rgb(0x0a1018)

// dimmed darkens pale colours most. It keeps their hues and their order, so tiles stay apart.
func dimmed(c color.NRGBA) color.NRGBA {
	const darkKept, paleKept, vividness = 0.55, 0.14, 0.5
	grey := (float64(c.R) + float64(c.G) + float64(c.B)) / 3
	level := grey * (darkKept + (paleKept-darkKept)*math.Sqrt(grey/255))
	channel := func(value, least uint8) uint8 {
		return uint8(max(0, float64(least)+level+vividness*(float64(value)-grey)))
	}
	return color.NRGBA{R: channel(c.R, night.R), G: channel(c.G, night.G), B: channel(c.B, night.B), A: c.A}
}

// dimImage takes an opaque one.
func dimImage(img *image.RGBA) {
	for at := 0; at < len(img.Pix); at += 4 {
		c := dimmed(color.NRGBA{R: img.Pix[at], G: img.Pix[at+1], B: img.Pix[at+2]})
		copy(img.Pix[at:], []uint8{c.R, c.G, c.B})
	}
}

// dim darkens the colours of all tiles but the pieces, whose drawings stay bright.
func (all *looks) dim() {
	for i := range all.tiles {
		l := &all.tiles[i]
		if l.drawing != nil && !l.isGround && !l.tinted {
			continue
		}
		l.colour = dimmed(l.colour)
		if l.scale != nil {
			shades := *l.scale
			for step, c := range shades {
				shades[step] = dimmed(c)
			}
			l.scale = &shades
		}
	}
}
