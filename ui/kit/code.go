package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// Marked is a line of a program, in three parts, of which the middle one stands out.
type Marked struct{ Before, Mark, After string }

// Change marks where two lines differ, from a byte on. To is where that ends in the changed line.
func Change(original, changed string, from, to int) (was, is Marked) {
	mark := func(line string, end int) Marked {
		start := min(from, len(line))
		end = min(max(end, start), len(line))
		return Marked{Before: line[:start], Mark: line[start:end], After: line[end:]}
	}
	return mark(original, len(original)-(len(changed)-to)), mark(changed, to)
}

// Unindented drops the space at the start.
func (m Marked) Unindented() Marked {
	m.Before = strings.TrimLeft(m.Before, " \t")
	return m
}

// within cuts the line's start, if the mark would otherwise lie beyond so many columns.
func (m Marked) within(columns int) Marked {
	plain := func(part string) []rune {
		part = strings.ReplaceAll(strings.TrimRight(part, "\r\n"), "\t", "    ")
		return []rune(strings.ToValidUTF8(part, "?"))
	}
	before, mark, after := plain(m.Before), plain(m.Mark), plain(m.After)
	// The lead does not depend on the mark, so that a line and its changed form stay aligned.
	if lead := columns / 2; len(before) > lead && len(before)+len(after) > columns*3/4 {
		before = append([]rune("…"), before[len(before)-lead+1:]...)
	}
	mark = mark[:min(len(mark), columns)]
	after = after[:min(len(after), columns)]
	return Marked{Before: string(before), Mark: string(mark), After: string(after)}
}

// Code shows a marked line in a fixed-width font, and keeps its mark in view.
type Code struct {
	*fyne.Container
	caption      *Caption
	plate        *canvas.Rectangle
	line         Marked
	text, marker fyne.ThemeColorName
}

// NewCode returns an empty one.
func NewCode(size float32) *Code {
	c := &Code{caption: NewCaption(size), plate: NewPlate(), text: theme.ColorNameForeground, marker: ColourMark}
	c.caption.Text.TextStyle.Monospace = true
	c.plate.CornerRadius = 2
	c.Container = Placed(fyne.Size{}, c.place, c.plate, c.caption)
	return c
}

// Set takes the colours of the text and of the mark's ground. With no ground, nothing is marked.
func (c *Code) Set(line Marked, text, ground fyne.ThemeColorName) {
	c.line = line
	c.text = text
	c.marker = ground
	c.place(c.Size())
}

func (c *Code) place(size fyne.Size) {
	const gapWidth = 3 // marks where something is missing
	width := func(text string) float32 {
		return fyne.MeasureText(text, c.caption.Text.TextSize, c.caption.Text.TextStyle).Width
	}
	line := c.line.within(max(4, int(size.Width/width("0"))))
	c.caption.SetWithin(line.Before+line.Mark+line.After, c.text, size.Width)
	Put(c.caption, 0, 0, size.Width, size.Height)
	if c.marker == "" {
		c.plate.Hide()
		return
	}
	left := min(width(line.Before), size.Width)
	SetPlate(c.plate, true, c.marker)
	Put(c.plate, left, 0, max(gapWidth, min(width(line.Mark), size.Width-left)), size.Height)
}

// Opening is the start of a text that may be too long for a label.
func Opening(text string, mostLines, mostLetters int) string {
	lines := strings.SplitN(text, "\n", mostLines+1)
	letters := []rune(strings.Join(lines[:min(len(lines), mostLines)], "\n"))
	if len(lines) <= mostLines && len(letters) <= mostLetters {
		return text
	}
	return string(letters[:min(len(letters), mostLetters)]) + "…"
}
