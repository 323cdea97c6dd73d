package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
)

// Segments is a row of buttons, of which one is chosen.
type Segments struct {
	*fyne.Container
	Chosen int

	buttons []*Button
}

// NewSegments calls changed when the user chooses one.
func NewSegments(labels []string, chosen int, changed func(int)) *Segments {
	s := &Segments{Container: container.New(layout.NewCustomPaddedHBoxLayout(1))}
	for i, label := range labels {
		button := NewButton(label, func() {
			s.Set(i)
			changed(i)
		})
		s.buttons = append(s.buttons, button)
		s.Add(button)
	}
	s.Set(chosen)
	return s
}

// Set chooses one without calling back.
func (s *Segments) Set(chosen int) {
	s.Chosen = chosen
	for i, button := range s.buttons {
		icon := theme.RadioButtonIcon()
		if i == chosen {
			icon = theme.RadioButtonCheckedIcon()
		}
		if button.Icon != icon {
			button.SetIcon(icon)
		}
	}
}
