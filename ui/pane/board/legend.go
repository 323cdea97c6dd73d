package board

import (
	"cmp"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"rockpool/model/format"
	"rockpool/ui/kit"
	"rockpool/ui/pane"
	"rockpool/ui/picture"
)

// legend is the row under the board that says what its colours and frames mean.
type legend struct {
	pane.Env
	content *fyne.Container
	painter picture.Painter
	spec    *format.Spec
	entries []*entry
	shown   int // how many of them
}

// entry is a sample and its words.
type entry struct {
	sample  picture.Sample
	drawing *canvas.Raster
	text    *kit.Caption
	words   string
}

const legendHeight = 18

func newLegend(env pane.Env) *legend {
	l := &legend{Env: env}
	l.content = kit.Placed(fyne.NewSize(0, legendHeight), l.place)
	return l
}

func (l *legend) addEntry() {
	e := &entry{text: kit.NewCaption(11)}
	e.drawing = kit.NewRaster(func(width, height int) image.Image {
		l.painter.Dark = kit.IsDark()
		return l.painter.Sample(l.spec, e.sample, image.Pt(width, height))
	})
	l.entries = append(l.entries, e)
	l.content.Objects = append(l.content.Objects, e.drawing, e.text)
}

func (l *legend) show(scene picture.Scene) {
	redraw := scene.Spec != nil && scene.Spec != l.spec
	moved := len(scene.Legend) != l.shown
	l.spec = cmp.Or(scene.Spec, l.spec)
	l.shown = len(scene.Legend)
	for len(l.entries) < l.shown {
		l.addEntry()
	}
	for i, key := range scene.Legend {
		e := l.entries[i]
		words := l.Sentence(key.Text)
		moved = moved || words != e.words || key.Sample != e.sample
		e.words = words
		if redraw || key.Sample != e.sample {
			e.sample = key.Sample
			e.drawing.Refresh()
		}
	}
	if moved {
		l.place(l.content.Size())
	}
}

// place centres the entries. If they do not fit, the first ones, which are always there, give way.
func (l *legend) place(size fyne.Size) {
	const side, wide, gap, apart = 12, 30, 4, 12
	sampleWidth := func(e *entry) float32 {
		if e.sample.Wide() {
			return wide
		}
		return side
	}
	widthOf := func(e *entry) float32 { return sampleWidth(e) + gap + e.text.Width() + apart }
	first := l.shown
	var total float32
	for ; first > 0; first-- {
		e := l.entries[first-1]
		e.text.Set(e.words, theme.ColorNamePlaceHolder)
		if total+widthOf(e) > size.Width+apart {
			break
		}
		total += widthOf(e)
	}
	x := (size.Width + apart - total) / 2
	for i, e := range l.entries {
		visible := i >= first && i < l.shown
		kit.SetVisible(e.drawing, visible)
		kit.SetVisible(e.text, visible)
		if visible {
			kit.Put(e.drawing, float32(int(x)), (legendHeight-side)/2, sampleWidth(e), side)
			kit.Put(e.text, x+sampleWidth(e)+gap, 0, 0, legendHeight)
			x += widthOf(e)
		}
	}
}
