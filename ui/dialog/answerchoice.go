package dialog

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2/container"

	"rockpool/model"
	"rockpool/model/format"
	"rockpool/ui/kit"
)

// answerChoice is which answers the generated boards may have.
type answerChoice struct {
	kinds             []answerKind
	choice            *kit.Select
	least, most, word *kit.Field
	rangeRow, wordRow kit.FormRow
}

// answerKind is one option, with its constraint as the command line takes it.
type answerKind struct {
	label      model.Message
	constraint func() string
	row        *kit.FormRow // its fields; may be nil
}

func newAnswerChoice(e Env, form kit.Form, spec *format.Spec, changed func()) *answerChoice {
	a := &answerChoice{least: e.NewField("10"), most: e.NewField(""), word: e.NewField("")}
	fixed := func(constraint string) func() string { return func() string { return constraint } }
	a.kinds = []answerKind{
		{label: model.Say("generate.answers.any"), constraint: fixed("")},
		{label: model.Say("generate.answers.solvable"), constraint: fixed("solvable")},
		{label: model.Say("generate.answers.range"), constraint: a.between, row: &a.rangeRow},
	}
	first := 1
	if spec.NoAnswer != "" {
		a.kinds = append(a.kinds, answerKind{label: model.Plain(spec.NoAnswer), constraint: fixed(spec.NoAnswer)})
	}
	if spec.Own() { // its answers may be words, or all 0
		first = 0
		typed := func() string { return strings.TrimSpace(a.word.Text) }
		a.kinds = append(a.kinds, answerKind{label: model.Say("generate.answers.exact"), constraint: typed, row: &a.wordRow})
	}
	var labels []string
	for _, kind := range a.kinds {
		labels = append(labels, e.Words.Say(kind.label))
	}
	a.choice = kit.Choice(labels, first, func(int) {
		a.showFields()
		changed()
	})
	a.most.SetPlaceHolder(e.Words.Get("generate.answers.open"))
	a.word.SetPlaceHolder("-1")
	form.AddRow("generate.answers", a.choice)
	a.rangeRow = form.AddRow("generate.answers.ends", container.NewGridWithRows(1, a.least, a.most))
	a.wordRow = form.AddRow("generate.answers.printed", a.word)
	a.showFields()
	kit.OnAnyChange(changed, a.least, a.most, a.word)
	return a
}

func (a *answerChoice) chosen() answerKind { return a.kinds[a.choice.SelectedIndex()] }

func (a *answerChoice) showFields() {
	a.rangeRow.SetVisible(a.chosen().row == &a.rangeRow)
	a.wordRow.SetVisible(a.chosen().row == &a.wordRow)
}

func (a *answerChoice) between() string {
	return cmp.Or(strings.TrimSpace(a.least.Text), "0") + "-" + strings.TrimSpace(a.most.Text)
}

func (a *answerChoice) constraint() string { return a.chosen().constraint() }
