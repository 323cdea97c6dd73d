package kit

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Progress is a slim bar under a line that says what is being done.
type Progress struct {
	*fyne.Container
	line *Line
	bar  *widget.ProgressBar
}

// NewProgress returns one at its start.
func NewProgress() *Progress {
	const barHeight, margin = 8, 7
	p := &Progress{line: NewLine(theme.ColorNameForeground), bar: widget.NewProgressBar()}
	p.bar.TextFormatter = func() string { return "" }
	p.Container = Tight(p.line.Container, Padded(0, margin, margin, margin, Sized(0, barHeight, p.bar)))
	return p
}

// Set takes the part that is done, from 0 to 1.
func (p *Progress) Set(text string, share float64) {
	p.line.Set(text)
	if share != p.bar.Value {
		p.bar.SetValue(share)
	}
}

// SetShare says only how much is done, in per cent.
func (p *Progress) SetShare(share float64) { p.Set(fmt.Sprintf("%.0f%%", 100*share), share) }
