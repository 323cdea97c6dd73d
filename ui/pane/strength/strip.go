package strength

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"rockpool/ui/grid"
)

// span is how much of the strip's width the cases' columns take.
func (r *row) span() float32 {
	return min(1, stripPitch*float32(len(r.line.report.Cases))/r.strip.Size().Width)
}

func (r *row) drawStrip(width, height int) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	bar := func(from, to int, name fyne.ThemeColorName) {
		box := image.Rect(from, 0, max(to, from+1), height)
		draw.Draw(img, box, image.NewUniform(grid.ThemeColour(name)), image.Point{}, draw.Src)
	}
	report := r.line.report
	if report == nil {
		bar(0, int(r.line.share*float64(width)), theme.ColorNamePrimary)
		return img
	}
	cases := len(report.Cases)
	used := int(r.span() * float32(width))
	gap := min(2, used/max(cases, 1)/4)
	columns := min(cases, used) // where cases share a pixel, a catch wins
	for column := range columns {
		met, current := false, false
		for i := column * cases / columns; i < (column+1)*cases/columns; i++ {
			met = met || report.Meets(i, r.line.goal)
			current = current || report.Cases[i].ID == r.pane.listed.current.ID
		}
		bar(column*used/columns, (column+1)*used/columns-gap, columnColour(met, current))
	}
	return img
}

func columnColour(met, current bool) fyne.ThemeColorName {
	switch {
	case met && current:
		return theme.ColorNameForeground
	case met:
		return theme.ColorNamePrimary
	case current:
		return theme.ColorNameInputBorder
	}
	return theme.ColorNameButton
}
