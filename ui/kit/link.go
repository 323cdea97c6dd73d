package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Link is a label that can be clicked.
type Link struct {
	widget.Label
	OnTapped func() // may be nil
}

// NewLink returns an empty one, on one line that is not cut short.
func NewLink() *Link {
	l := &Link{}
	l.ExtendBaseWidget(l)
	return l
}

// NewWrappedLink returns an empty one that takes as many lines as it needs.
func NewWrappedLink() *Link {
	l := NewLink()
	l.Wrapping = fyne.TextWrapWord
	return l
}

// Set is SetLine, with what a click does.
func (l *Link) Set(text string, importance widget.Importance, tapped func()) {
	SetLine(&l.Label, text, importance)
	l.OnTapped = tapped
}

// Tapped is part of fyne.Tappable.
func (l *Link) Tapped(*fyne.PointEvent) {
	if l.OnTapped != nil {
		l.OnTapped()
	}
}

// Cursor is part of desktop.Cursorable.
func (l *Link) Cursor() desktop.Cursor {
	if l.OnTapped == nil {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}

// TextButton is a caption that can be clicked. A real button in each row of a list would slow every frame.
type TextButton struct {
	Caption
	OnTapped func()
}

// NewTextButton returns one with no text.
func NewTextButton(tapped func()) *TextButton {
	b := &TextButton{OnTapped: tapped}
	b.Text = &canvas.Text{TextSize: 12, TextStyle: fyne.TextStyle{Bold: true}, Alignment: fyne.TextAlignTrailing}
	b.colour = theme.ColorNamePrimary
	b.ExtendBaseWidget(b)
	return b
}

// SetText changes its words.
func (b *TextButton) SetText(text string) { b.Set(text, theme.ColorNamePrimary) }

// Tapped is part of fyne.Tappable.
func (b *TextButton) Tapped(*fyne.PointEvent) { b.OnTapped() }

// Cursor is part of desktop.Cursorable.
func (b *TextButton) Cursor() desktop.Cursor { return desktop.PointerCursor }
