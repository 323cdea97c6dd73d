package picture

import (
	"image"
	"image/color"
	"slices"
)

// night is what black becomes in a dark window.
var night = rgb(0x0a1018)

// dimmed is a plain colour in the dark. White stays paler than black, as a puzzle may call its tiles so.
func dimmed(c color.NRGBA) color.NRGBA {
	const darkening = 105
	return mix(c, night, darkening)
}

// inverted is a drawn ground in the dark. It keeps its hue, but floors turn dark and walls pale, so they stay apart.
func inverted(c color.NRGBA) color.NRGBA {
	const darkest, contrast, vividness = 14, 0.44, 0.55
	grey := (float64(c.R) + float64(c.G) + float64(c.B)) / 3
	level := darkest + contrast*(255-grey)
	channel := func(value, least uint8) uint8 {
		return uint8(max(0, float64(least)+level+vividness*(float64(value)-grey)))
	}
	return color.NRGBA{R: channel(c.R, night.R), G: channel(c.G, night.G), B: channel(c.B, night.B), A: c.A}
}

// invert takes an opaque image.
func invert(img *image.RGBA) {
	for at := 0; at < len(img.Pix); at += 4 {
		c := inverted(color.NRGBA{R: img.Pix[at], G: img.Pix[at+1], B: img.Pix[at+2]})
		copy(img.Pix[at:], []uint8{c.R, c.G, c.B})
	}
}

// darken changes the colours of all tiles but the pieces, whose drawings stay bright.
func (all *looks) darken() {
	for i := range all.tiles {
		switch l := &all.tiles[i]; {
		case l.scale != nil:
			shades := *l.scale
			slices.Reverse(shades[:]) // the low end is again the one that is like the window
			for step, c := range shades {
				shades[step] = mix(c, night, 60)
			}
			l.scale = &shades
		case l.isGround && !l.tinted || l.colour == chalk:
			l.colour = inverted(l.colour)
		case l.drawing == nil || l.tinted:
			l.colour = dimmed(l.colour)
		}
	}
}

// tint is fainter in the dark, where it would outshine the route.
func (all *looks) tint(dst *image.RGBA, box image.Rectangle, c color.NRGBA) {
	if all.dark {
		c.A = uint8(int(c.A) * 3 / 5)
	}
	fill(dst, box, c)
}
