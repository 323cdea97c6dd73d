package dialog

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rockpool/model"
	"rockpool/model/edit"
	"rockpool/model/format"
	"rockpool/solver"
	"rockpool/ui/kit"
	"rockpool/ui/modal"
	"rockpool/ui/text"
)

// sizeFields are the entries for a board's size; a square puzzle shows only one.
type sizeFields struct {
	words            *text.Catalogue
	spec             *format.Spec
	rows, cols       *kit.Dial
	rowsRow, colsRow kit.FormRow
}

func newSizeFields(e Env, form kit.Form, spec *format.Spec, size model.Size) *sizeFields {
	s := &sizeFields{
		words: e.Words,
		rows:  kit.NewDial(size.Rows),
		cols:  kit.NewDial(size.Cols),
	}
	s.rowsRow = form.AddRow("size.rows", s.rows.Container)
	s.colsRow = form.AddRow("size.columns", s.cols.Container)
	s.use(spec)
	return s
}

func (s *sizeFields) use(spec *format.Spec) {
	s.spec = spec
	least, most := solver.Sides(spec)
	s.rows.SetBounds(least.Rows, most.Rows)
	s.cols.SetBounds(least.Cols, most.Cols)
	s.colsRow.SetVisible(!spec.Square)
	code := "size.rows"
	if spec.Square {
		code = "size.side"
	}
	s.rowsRow.Label.SetText(s.words.Get(code))
}

func (s *sizeFields) size() (size model.Size, err error) {
	size.Rows, err = s.rows.Number()
	size.Cols = size.Rows
	if err == nil && !s.spec.Square {
		size.Cols, err = s.cols.Number()
	}
	if err == nil && !s.spec.Allows(size) {
		err = s.spec.SizeRule(size)
	}
	return size, err
}

// objectTo keeps a modal from being confirmed while the size is not allowed.
func (s *sizeFields) objectTo(objection *modal.Objection) (check func()) {
	check = func() {
		_, err := s.size()
		objection.Raise(err)
	}
	s.rows.OnChanged = check
	s.cols.OnChanged = check
	return check
}

// NewBoard asks for a puzzle and a size, and starts over with the plainest such board.
func NewBoard(e Env) {
	puzzle := e.Work.CasePuzzle()
	offered := slices.Clone(e.Work.Puzzles.BuiltIn)
	if !slices.Contains(offered, puzzle) {
		offered = append(offered, puzzle)
	}
	var names []string
	for _, p := range offered {
		name := e.Words.Say(p.Title())
		if slices.Contains(names, name) { // a copy of a built-in puzzle may keep its title
			name = e.Words.Get("size.own", p.Title())
		}
		names = append(names, name)
	}
	var choose func(int)
	form := e.NewForm()
	form.AddRow("size.puzzle", kit.NewSegments(names, slices.Index(offered, puzzle), func(i int) { choose(i) }).Container)
	fields := newSizeFields(e, form, puzzle.Spec, puzzle.Fit(model.Size{Rows: 10, Cols: 10}))
	objection := modal.NewObjection()
	check := fields.objectTo(objection)
	choose = func(index int) {
		puzzle = offered[index]
		fields.use(puzzle.Spec)
		e.Canvas.Focus(fields.rows.Field)
		check()
	}
	create := func() {
		size, _ := fields.size()
		Guard(e, func() { e.Work.Start(puzzle, edit.Starter(puzzle.Spec, size)) })
	}
	objection.Modal = e.Show(e.Words.Get("size.new"), modal.Narrow, kit.Tight(form.Container, objection.Label),
		modal.Cancel, modal.Button{Code: "button.create", Do: create})
	e.Canvas.Focus(fields.rows.Field)
}

// Resize asks for the current board's size, and which part of it to keep.
func Resize(e Env) {
	form := e.NewForm()
	fields := newSizeFields(e, form, e.Work.Case().Spec, e.Work.Board().Size)
	objection := modal.NewObjection()
	fields.objectTo(objection)
	anchor := newAnchorPicker()
	form.AddRow("size.anchor", container.NewHBox(anchor.buttons))
	resize := func() {
		size, _ := fields.size()
		e.Work.Editor.Resize(size, anchor.chosen)
	}
	objection.Modal = e.Show(e.Words.Get("size.resize"), modal.Narrow, kit.Tight(form.Container, objection.Label),
		modal.Cancel, modal.Button{Code: "button.resize", Do: resize})
	e.Canvas.Focus(fields.rows.Field)
}

// anchorPicker is three by three buttons, of which one is chosen.
type anchorPicker struct {
	buttons *fyne.Container
	chosen  edit.Anchor
}

func newAnchorPicker() *anchorPicker {
	p := &anchorPicker{buttons: container.NewGridWithColumns(3)}
	for i := range 9 {
		p.buttons.Add(kit.NewButton("", func() { p.choose(i) }))
	}
	p.choose(0)
	return p
}

func (p *anchorPicker) choose(index int) {
	p.chosen = edit.Anchor{Row: index / 3, Col: index % 3}
	for i, o := range p.buttons.Objects {
		button := o.(*kit.Button)
		button.Importance = widget.MediumImportance
		icon := theme.RadioButtonIcon()
		if i == index {
			button.Importance = widget.HighImportance
			icon = theme.RadioButtonCheckedIcon()
		}
		button.SetIcon(icon)
	}
}
