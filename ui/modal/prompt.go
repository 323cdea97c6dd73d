package modal

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rockpool/model"
	"rockpool/ui/kit"
)

// NewField is an entry that leaves Enter and Esc to its modal.
func (s *Stack) NewField(value string) *kit.Field { return kit.NewField(value, kit.PassesOn) }

// NewForm is a form in the window's language.
func (s *Stack) NewForm() kit.Form { return kit.NewForm(s.Words) }

// Objection is a modal's line for why it cannot be confirmed yet.
type Objection struct {
	*widget.Label
	Modal *Modal // to be set once it is shown
}

// NewObjection returns an empty one.
func NewObjection() *Objection {
	o := &Objection{Label: kit.Paragraph("")}
	o.Importance = widget.DangerImportance
	return o
}

// Raise shows the error and blocks the modal, or with nil clears both.
func (o *Objection) Raise(err error) {
	reason := ""
	if err != nil {
		reason = o.Modal.stack.Words.Sentence(model.Explain(err))
	}
	kit.SetText(o.Label, reason)
	kit.SetEnabled(o.Modal.Confirm(), err == nil)
	o.Modal.Fit()
}

// Prompt asks for one text.
type Prompt struct {
	Title string // a code
	Value string
	Lines int                // more than one for text that may have several
	Check func(string) error // may be nil
	Done  func(string)
}

// Prompt shows one.
func (s *Stack) Prompt(p Prompt) {
	entry := s.NewField(p.Value)
	if p.Lines > 1 {
		entry.MultiLine = true
		entry.Wrapping = fyne.TextWrapWord
		entry.Scroll = container.ScrollVerticalOnly
		entry.SetMinRowsVisible(p.Lines)
	}
	objection := NewObjection()
	confirm := Button{Code: "button.ok", Do: func() { p.Done(entry.Text) }}
	objection.Modal = s.Show(s.Words.Get(p.Title), Narrow, kit.Tight(entry, objection.Label), Cancel, confirm)
	if p.Check != nil {
		entry.OnChanged = func(typed string) { objection.Raise(p.Check(typed)) }
	}
	s.Canvas.Focus(entry)
}
