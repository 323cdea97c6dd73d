package kit

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Dial is a whole number, to be slid or typed. A typed one may lie beyond the slider's ends.
type Dial struct {
	*fyne.Container
	Field     *Field
	OnChanged func() // for the user's changes; may be nil

	slider *Slider
}

// NewDial returns one whose slider needs SetBounds.
func NewDial(value int) *Dial {
	const fieldWidth, sliderWidth = 64, 150
	d := &Dial{Field: NewField("", PassesOn), slider: NewSlider(0, 1)}
	d.slider.OnChanged = func(slid float64) { d.Field.SetText(strconv.Itoa(int(slid))) }
	field := Sized(fieldWidth, d.Field.MinSize().Height, d.Field)
	d.Container = container.NewBorder(nil, nil, nil, field, AtLeast(sliderWidth, 0, d.slider))
	d.Set(value)
	return d
}

// SetBounds gives the slider its ends.
func (d *Dial) SetBounds(least, most int) {
	d.slider.Min = float64(least)
	d.slider.Max = float64(max(most, least+1))
	SetVisible(d.slider, most > least)
	d.follow()
}

// Set shows a value without calling OnChanged.
func (d *Dial) Set(value int) {
	d.Field.OnChanged = nil
	d.Field.SetText(strconv.Itoa(value))
	d.Field.OnChanged = d.onTyped
	d.follow()
}

// Number is the value, unless the field holds none.
func (d *Dial) Number() (int, error) { return d.Field.Number() }

// SetEnabled enables or disables both parts.
func (d *Dial) SetEnabled(enabled bool) {
	SetEnabled(d.Field, enabled)
	SetEnabled(d.slider, enabled)
}

func (d *Dial) onTyped(string) {
	d.follow()
	if d.OnChanged != nil {
		d.OnChanged()
	}
}

func (d *Dial) follow() {
	if value, err := d.Number(); err == nil {
		d.slider.Value = max(d.slider.Min, min(float64(value), d.slider.Max))
		d.slider.Refresh()
	}
}
