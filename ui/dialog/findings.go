package dialog

import (
	"slices"

	"fyne.io/fyne/v2"

	"rockpool/model"
	"rockpool/model/testset"
	"rockpool/solver/check"
	"rockpool/storage"
	"rockpool/ui/kit"
	"rockpool/ui/modal"
	"rockpool/ui/task"
)

// Validate lists every finding of the set.
func Validate(e Env) {
	e.survey(e.Work.Set(), func(found check.Survey) {
		set := found.Set
		problems := task.Problems(found, e.Work.Store())
		if len(problems) == 0 {
			e.Ask("validate.title", model.Nums("validate.clean", len(set.Cases)), modal.Dismiss)
			return
		}
		buttons := []modal.Button{modal.Dismiss}
		if slices.ContainsFunc(problems, storage.IsMissing) {
			buttons = append(buttons, modal.Button{Code: "validate.forget", Do: e.Work.ForgetMissing})
		}
		if _, files := set.Tidied(); files > 0 {
			buttons = append(buttons, modal.Button{Code: "result.tidy", Do: e.Work.TidyAll})
		}
		listFindings(e, e.Words.Nums("validate.summary", len(set.Cases), len(problems)), set, problems, buttons...)
	})
}

// listFindings shows findings in a modal; a click on one goes to it.
func listFindings(e Env, title string, set testset.Set, problems []model.FileFinding, buttons ...modal.Button) {
	owners := map[string]testset.CaseID{}
	for _, c := range set.Cases {
		owners[c.InputPath] = c.ID
		owners[c.AnswerPath] = c.ID
	}
	var m *modal.Modal
	list := kit.ShortList(len(problems), newCutLink, func(i int, row *kit.Link) {
		problem := problems[i]
		var show func()
		if owner := owners[problem.Path]; owner != 0 {
			show = func() {
				m.Close()
				e.Work.View.ShowFinding(owner, problem.Finding)
			}
		}
		row.Set(e.Words.Finding("", problem), kit.ImportanceOf(problem.Finding.Kind), show)
	})
	m = e.Show(title, modal.Wide, list, buttons...)
}

func newCutLink() *kit.Link {
	row := kit.NewLink()
	row.Truncation = fyne.TextTruncateEllipsis
	return row
}
