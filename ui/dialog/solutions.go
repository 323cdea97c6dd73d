package dialog

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"

	"rockpool/model"
	"rockpool/model/testset"
	"rockpool/storage"
	"rockpool/ui/kit"
	"rockpool/ui/modal"
	"rockpool/ui/task"
	"rockpool/ui/workspace"
	"rockpool/ui/workspace/job"
)

// AddSolution asks for a program, and whether it should pass. Then it runs them all.
func AddSolution(e Env) {
	e.Work.View.ShowTab(workspace.SolutionsTab)
	e.PickFile("action.addsolution", func(path string) {
		wrong := testset.Solution{Path: path}
		right := testset.Solution{Path: path, ShouldPass: true}
		e.Ask("solutions.expect", model.Say("solutions.expect.text", model.Text(path)), modal.Cancel,
			modal.Button{Code: "solutions.fail", Do: func() { addSolution(e, wrong) }},
			modal.Button{Code: "solutions.pass", Do: func() { addSolution(e, right) }})
	})
}

func addSolution(e Env, solution testset.Solution) {
	e.Work.Configure(func(s *testset.Set) {
		s.Solutions = slices.DeleteFunc(s.Solutions, func(other testset.Solution) bool { return other.Path == solution.Path })
		s.Solutions = append(s.Solutions, solution)
	})
	recordConsent(e, storage.Trust, []string{solution.Path}, func() { runAll(e) })
}

// RunOrStop judges every solution, or stops those that are running.
func RunOrStop(e Env) {
	e.Work.View.ShowTab(workspace.SolutionsTab)
	if e.Work.Trials.Running() {
		e.Work.Trials.Stop()
	} else {
		runAll(e)
	}
}

func runAll(e Env) { withConsent(e, e.Work.Set().Solutions, e.Work.Trials.Start) }

// recordConsent goes on even if the record cannot be written: the user has agreed this once.
func recordConsent(e Env, record func(testset.Set, string, ...string) error, programs []string, then func()) {
	set := e.Work.Set()
	root := e.Work.Root()
	job.Run(e.Jobs, nil, func(context.Context) error { return record(set, root, programs...) }, func(err error) {
		e.Work.Report(err)
		then()
	})
}

// withConsent asks before running any program that the user has not agreed to. Nothing runs
// if the set's programs change meanwhile, as by a reload.
func withConsent(e Env, solutions []testset.Solution, run func()) {
	withConsentOr(e, solutions, run, func([]string) modal.Button { return modal.Cancel })
}

// withConsentOr is withConsent with another way to decline, which is told the programs in question.
func withConsentOr(e Env, solutions []testset.Solution, run func(), refusal func(programs []string) modal.Button) {
	before := e.Work.Set()
	runIfUnchanged := func() {
		if now := e.Work.Set(); now.UUID == before.UUID && slices.Equal(now.Solutions, before.Solutions) {
			run()
		}
	}
	asked := before
	asked.Solutions = solutions
	root := e.Work.Root()
	job.Run(e.Jobs, nil, func(context.Context) []string { return storage.Untrusted(asked, root) }, func(programs []string) {
		if programs == nil {
			runIfUnchanged()
			return
		}
		agreed := func() { recordConsent(e, storage.TrustAsTheyAre, programs, runIfUnchanged) }
		askForConsent(e, programs, refusal(programs), agreed)
	})
}

func askForConsent(e Env, programs []string, refusal modal.Button, agreed func()) {
	var lines []string
	for _, path := range programs {
		lines = append(lines, model.Escaped(path))
		for _, command := range task.Builder(e.Work.Settings).Describe(path) {
			lines = append(lines, "    "+model.Escaped(command))
		}
	}
	warning := kit.Paragraph(e.Words.Get("solutions.trust.text"))
	content := container.NewBorder(warning, nil, nil, nil, kit.Listing(strings.Join(lines, "\n"), 180))
	e.Show(e.Words.Get("solutions.trust"), 680, content, refusal, modal.Button{Code: "solutions.trust.run", Do: agreed})
}

// ProgramFailure shows in full why a program could not be built or run.
func ProgramFailure(e Env, path string, err error) {
	e.Show(filepath.Base(path), 860, kit.Listing(e.Words.Sentence(model.Reason(err)), 360), modal.Dismiss)
}

// TimeLimit asks for the set's.
func TimeLimit(e Env) {
	e.Prompt(modal.Prompt{
		Title: "solutions.limit",
		Value: e.Work.Trials.Limits().Time.String(),
		Check: func(typed string) error {
			_, err := task.ParseTimeLimit(typed)
			return err
		},
		Done: func(typed string) {
			limit, _ := task.ParseTimeLimit(typed)
			e.Work.Configure(func(s *testset.Set) { s.TimeLimit = limit })
		},
	})
}
