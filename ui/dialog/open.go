package dialog

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"time"

	"rockpool/model"
	"rockpool/model/testset"
	"rockpool/storage"
	"rockpool/ui/modal"
	"rockpool/ui/workspace"
	"rockpool/ui/workspace/document"
	"rockpool/ui/workspace/job"
)

// Guard goes on once no unsaved work stands in the way.
func Guard(e Env, proceed func()) {
	if !e.Work.Dirty() {
		proceed()
		return
	}
	save := func() { Save(e, func() { Guard(e, proceed) }) }
	m := e.Ask("guard.title", model.Say("guard.text", e.Work.Name()),
		modal.Cancel, modal.Button{Code: "guard.discard", Do: proceed}, modal.Button{Code: "action.save", Do: save})
	m.OnExit = modal.Stay
}

// Open replaces the document with a file, folder or zip.
func Open(e Env, path string) {
	failed := func(err error) {
		if noBoard, isNoBoard := errors.AsType[*document.NoBoard](err); isNoBoard {
			explainNoBoard(e, path, noBoard.Findings)
		} else {
			e.Fail("open.failed", err)
		}
	}
	Guard(e, func() { openCovered(e, path, failed) })
}

// OpenLast opens the most recent place. If that has gone or is damaged, the example stays, with a word on why.
func OpenLast(e Env) {
	w := e.Work
	if len(w.Settings.Recent) == 0 || !w.Untouched() {
		return
	}
	path := w.Settings.Recent[0]
	openCovered(e, path, func(error) { w.Say(model.Say("open.last", model.Text(path))) })
}

func openCovered(e Env, path string, failed func(error)) {
	w := e.Work
	cover := e.Ask("open.working", model.Plain(path), modal.Button{Code: modal.Cancel.Code, Do: w.CancelOpen})
	w.Open(path, func(err error) {
		cover.Close()
		if err != nil {
			failed(err)
			return
		}
		w.RememberPlace()
		workspace.ReleaseMemory()
	})
}

// explainNoBoard says why a file is not one board, and offers the boards that it does hold.
func explainNoBoard(e Env, path string, findings []model.Finding) {
	specs := e.Work.Puzzles.Specs()
	read := func(context.Context) storage.Imported { return storage.Import([]string{path}, specs) }
	job.Run(e.Jobs, nil, read, func(imported storage.Imported) {
		var problems []model.FileFinding
		for _, f := range findings {
			problems = append(problems, model.FileFinding{Path: filepath.Base(path), Finding: f})
		}
		buttons := []modal.Button{modal.Dismiss}
		if len(imported.Cases) > 0 {
			buttons = append(buttons, modal.Button{Code: "open.import", Do: func() { TakeIn(e, imported) }})
		}
		listFindings(e, e.Words.Get("open.failed"), testset.Set{}, problems, buttons...)
	})
}

// OutsideChange asks whether another program's change should replace the edits here.
func OutsideChange(e Env) {
	if top := e.Top(); top != nil && top.Title == e.Words.Get("outside.title") {
		return
	}
	e.Ask("outside.title", model.Say("outside.text", e.Work.Name()),
		modal.Button{Code: "outside.keep"}, modal.Button{Code: "outside.reload", Do: e.Work.Reload})
}

// OfferRecovery asks about the work of a window that died, and otherwise goes on.
func OfferRecovery(e Env, otherwise func()) {
	find := func(context.Context) *storage.Abandoned { return storage.FindAbandoned() }
	job.Run(e.Jobs, nil, find, func(work *storage.Abandoned) {
		if work == nil {
			otherwise()
			return
		}
		later := func() {
			work.Release()
			otherwise()
		}
		discard := func() {
			work.Discard()
			OfferRecovery(e, otherwise)
		}
		name := cmp.Or(work.Place, e.Words.Get("window.untitled"))
		written := work.Written.Local().Format(time.DateTime)
		e.Ask("recovery.title", model.Say("recovery.text", model.Text(name), model.Text(written)),
			modal.Button{Code: "recovery.later", Do: later},
			modal.Button{Code: "recovery.discard", Do: discard},
			modal.Button{Code: "recovery.restore", Do: func() { restore(e, work) }})
	})
}

func restore(e Env, work *storage.Abandoned) {
	e.Work.Recover(work, func(err error) {
		if err != nil {
			e.Fail("open.failed", err)
		} else {
			e.Work.Say(model.Say("recovery.done"))
		}
	})
}
