package dialog

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rockpool/model"
	"rockpool/model/testset"
	"rockpool/solver"
	"rockpool/solver/search"
	"rockpool/ui/kit"
	"rockpool/ui/modal"
	"rockpool/ui/task"
	"rockpool/ui/workspace/job"
)

// generator is the Generate dialog.
type generator struct {
	Env
	puzzle *solver.Puzzle // within the chosen subtask

	subtask                         *subtaskChoice
	family                          *widget.Select
	size                            *sizeFields
	densities, answers, seed, count *kit.Field
	densitiesRow                    kit.FormRow
	preview                         *preview
	objection                       *modal.Objection
	previewing                      job.Slot
}

// Generate adds seeded boards, and shows the first before it does.
func Generate(e Env) {
	g := &generator{
		Env:        e,
		puzzle:     e.Work.Puzzle(),
		densities:  e.NewField(""),
		answers:    e.NewField(e.Words.Get("generate.solvable")),
		seed:       e.NewField("1"),
		count:      e.NewField("5"),
		preview:    newPreview(400),
		objection:  modal.NewObjection(),
		previewing: job.Slot{Delay: 3 * job.Pause},
	}
	if g.puzzle.Own() { // its answers may be words, or all 0
		g.answers.SetText("")
	}
	left := kit.AtLeast(380, 0, kit.Tight(g.newForm().Container, g.objection.Label))
	content := container.NewBorder(nil, nil, left, nil, g.preview.content)
	add := modal.Button{Code: "generate.add", Do: g.add}
	g.objection.Modal = e.Show(e.Words.Get("generate.title"), 0, content, modal.Cancel, add)
	g.objection.Modal.OnClosed = g.previewing.Cancel
	g.update()
}

func (g *generator) newForm() kit.Form {
	var families, densities []string
	for _, f := range g.puzzle.AllFamilies() {
		families = append(families, g.Words.Get("family."+f.ID))
	}
	common := g.puzzle.CommonSymbols()
	for _, symbol := range common[min(1, len(common)):min(3, len(common))] {
		densities = append(densities, task.DensityName(g.puzzle.Spec, symbol)+"=10")
	}
	g.family = kit.Choice(families, 0, g.chooseFamily)
	g.densities.SetPlaceHolder(strings.Join(densities, "  "))
	g.answers.SetPlaceHolder(g.Words.Get("generate.answers.hint", model.Text(g.puzzle.NoAnswer)))
	if g.puzzle.Own() {
		g.answers.SetPlaceHolder(g.Words.Get("generate.answers.hint.own"))
	}
	another := widget.NewButton(g.Words.Get("generate.another"), g.nextSeed)

	form := g.NewForm()
	g.subtask = newSubtaskChoice(g.Env, form, g.puzzle, g.chooseSubtask)
	form.AddRow("generate.family", g.family)
	g.size = newSizeFields(g.Env, form, g.puzzle.Spec, g.puzzle.Largest())
	g.densitiesRow = form.AddRow("generate.densities", g.densities)
	form.AddRow("generate.answers", g.answers)
	form.AddRow("generate.seed", container.NewBorder(nil, nil, nil, another, g.seed))
	form.AddRow("generate.number", g.count)
	kit.OnAnyChange(g.update, g.size.rows, g.size.cols, g.densities, g.answers, g.seed, g.count)
	return form
}

func (g *generator) nextSeed() {
	seed, _ := g.seed.Number()
	g.seed.SetText(strconv.Itoa(seed + 1))
}

// chooseSubtask keeps a size that the user has typed, if the subtask allows it.
func (g *generator) chooseSubtask() {
	size, err := g.size.size()
	wasLargest := size == g.puzzle.Largest()
	g.puzzle = g.subtask.puzzle
	g.size.use(g.puzzle.Spec)
	if err != nil || wasLargest || !g.puzzle.Allows(size) {
		g.size.rows.SetText(strconv.Itoa(g.puzzle.Largest().Rows))
		g.size.cols.SetText(strconv.Itoa(g.puzzle.Largest().Cols))
	}
	g.update()
}

func (g *generator) chooseFamily(index int) {
	size, err := g.size.size()
	if g.puzzle.AllFamilies()[index].Thin && (err != nil || size == g.puzzle.Largest()) {
		g.size.rows.SetText(strconv.Itoa(g.puzzle.Smallest().Rows + 1))
	}
	g.update()
}

// constraint is the answer field as the command line would take it.
func (g *generator) constraint() string {
	return strings.TrimSpace(strings.Replace(g.answers.Text, g.Words.Get("generate.solvable"), "solvable", 1))
}

// order has its family even with an error.
func (g *generator) order() (search.Order, error) {
	set := g.Work.Set()
	o := search.Order{
		Puzzle: g.puzzle,
		Family: g.puzzle.AllFamilies()[g.family.SelectedIndex()],
		Avoid:  testset.Inputs(set.Cases),
	}
	var badSize, badAnswers, badCount, badDensities error
	if !o.Family.Program {
		o.Size, badSize = g.size.size()
	}
	o.Answers, badAnswers = task.ParseAnswers(g.puzzle.Spec, g.constraint())
	seed, badSeed := g.seed.Number()
	o.Seed = uint64(seed)
	o.Count, badCount = g.count.Number()
	if o.Family.Scatter != nil {
		o.Densities, badDensities = task.ParseDensities(g.puzzle.Spec, g.densities.Text)
	}
	return o, cmp.Or(g.subtask.err, badSize, badAnswers, badSeed, badCount, badDensities, task.CheckCount(set, o.Count))
}

// sample is the first input of an order, with its answer.
type sample struct {
	input  model.Input
	answer model.Answer
}

func (g *generator) update() {
	order, err := g.order()
	g.densitiesRow.SetVisible(order.Family.Scatter != nil && len(g.puzzle.CommonSymbols()) > 1)
	kit.SetEnabled(g.size.rows, !order.Family.Program)
	kit.SetEnabled(g.size.cols, !order.Family.Program)
	g.objection.Raise(err)
	if err != nil {
		g.previewing.Cancel()
		return
	}
	order.Count = 1
	kit.SetText(g.preview.line, g.Words.Get("generate.working")+"…")
	job.Try(g.Jobs, &g.previewing, func(ctx context.Context) (sample, error) {
		inputs, err := search.Generate(ctx, order, nil)
		if err != nil {
			return sample{}, err
		}
		result := order.Puzzle.Answers.Await(ctx, inputs[0])
		return sample{input: inputs[0], answer: result.Answer}, result.Err
	}, g.showSample)
}

func (g *generator) showSample(s sample, err error) {
	g.objection.Raise(err)
	if err != nil {
		g.preview.clear()
		return
	}
	g.preview.show(g.Work.Puzzles.Of(g.puzzle.Spec), s.input, 0, g.Words.Get("generate.preview", s.answer))
}

func (g *generator) add() {
	order, _ := g.order()
	subtask := g.subtask.name
	answers := g.constraint()
	wait(g.Env, "generate.working", func(ctx context.Context, progress job.Progress) ([]testset.Case, error) {
		inputs, err := search.Generate(ctx, order, progress)
		return task.Generated(order, subtask, answers, inputs), err
	}, g.addMade)
}
