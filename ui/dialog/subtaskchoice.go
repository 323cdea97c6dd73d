package dialog

import (
	"rockpool/model"
	"rockpool/model/testset"
	"rockpool/solver"
	"rockpool/ui/kit"
	"rockpool/ui/task"
)

// subtaskChoice is a form's row that keeps a search to one subtask. A set with none gets no row.
type subtaskChoice struct {
	puzzle *solver.Puzzle // within the chosen subtask, or whole
	name   string         // empty for the whole puzzle
	err    error          // if the chosen one is broken
}

func newSubtaskChoice(e Env, form kit.Form, whole *solver.Puzzle, changed func()) *subtaskChoice {
	c := &subtaskChoice{puzzle: whole}
	scoring := e.Work.Subtasks.Scoring()
	if len(scoring.Subtasks) == 0 || whole != e.Work.Puzzle() {
		return c
	}
	options := []string{e.Words.Get("subtask.choice.whole")}
	for i, p := range scoring.Subtasks { // numbered, as a list tells its options apart by their text
		option := model.Say("subtask.choice.one", model.Int(i+1), scoring.Label(i), model.Int(p.Points))
		options = append(options, e.Words.Say(option))
	}
	form.AddRow("subtask.choice", kit.Choice(options, 0, func(option int) {
		c.choose(whole, scoring, option-1)
		changed()
	}))
	return c
}

func (c *subtaskChoice) choose(whole *solver.Puzzle, scoring testset.Scoring, subtask int) {
	*c = subtaskChoice{puzzle: whole}
	if subtask < 0 {
		return
	}
	within, err := task.Within(whole, scoring, subtask)
	c.err = err
	if err == nil {
		c.puzzle = within
		c.name = scoring.Subtasks[subtask].Name
	}
}
