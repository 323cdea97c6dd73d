package dialog

import (
	"errors"
	"path"
	"path/filepath"

	"rockpool/model"
	"rockpool/storage"
	"rockpool/ui/kit"
	"rockpool/ui/modal"
	"rockpool/ui/workspace/document"
)

// saver carries one wish to save through every question that it raises.
type saver struct {
	Env
	request document.SaveRequest
	then    func() // follows a success; may be nil
}

// Save writes the document where it is, or asks where.
func Save(e Env, request document.SaveRequest, then func()) {
	saver{Env: e, request: request, then: then}.save()
}

// SaveAs asks where to write the document.
func SaveAs(e Env, request document.SaveRequest) { saver{Env: e, request: request}.askWhere() }

func (s saver) isFile() bool { return s.Work.Set().Lone && !s.request.AsFolder }

func (s saver) save() {
	c := s.Work.Case()
	set := s.Work.Set()
	needsManifest := c.Sample || c.Group != "" || c.Note != "" || len(set.Programs())+len(set.Subtasks) > 0
	switch {
	case s.request.Place == "" && s.Work.NeedsPlace():
		s.askWhere()
	case s.isFile() && needsManifest:
		asSet := saver{Env: s.Env, request: document.SaveRequest{AsFolder: true}, then: s.then}
		s.Ask("save.lone.title", model.Say("save.lone"), modal.Cancel,
			modal.Button{Code: "save.lone.board", Do: s.write},
			modal.Button{Code: "action.savefolder", Do: asSet.askWhere})
	default:
		s.write()
	}
}

func (s saver) askWhere() {
	chosen := func(path string) {
		s.request.Place = path
		s.save()
	}
	if s.isFile() {
		s.pickNewFile("action.saveas", path.Base(s.Work.Case().InputPath), chosen)
	} else {
		s.PickFolder("save.folder", chosen)
	}
}

func (s saver) write() {
	s.Work.Say(model.Say("save.working"))
	s.Work.Save(s.request, func(saved document.Saved, err error) {
		s.Work.Say(model.Message{})
		conflict, conflicts := errors.AsType[*storage.Conflict](err)
		switch {
		case conflicts:
			s.askAboutConflict(conflict)
		case errors.Is(err, storage.ErrOccupied):
			s.askForNewFolder()
		case err != nil:
			s.Ask("save.failed", model.Say("save.failed.text", model.Explain(err)),
				modal.Dismiss, modal.Button{Code: "action.saveas", Do: s.askWhere})
		default:
			s.finish(saved)
		}
	})
}

func (s saver) finish(saved document.Saved) {
	w := s.Work
	switch {
	case saved.Unsolved > 0 && w.Current().NotComputed():
		w.Say(model.Say("save.done.uncomputed", w.Name(), model.Int(saved.Unsolved)))
	case saved.Unsolved > 0:
		w.Say(model.Say("save.done.unsolved", w.Name(), model.Int(saved.Unsolved)))
	case w.Set().Lone && !w.Current().Valid:
		w.Say(model.Say("save.done.invalid", w.Name()))
	default:
		w.Say(model.Say("save.done", w.Name()))
	}
	w.RememberPlace()
	if s.then != nil {
		s.then()
	}
}

func (s saver) askAboutConflict(conflict *storage.Conflict) {
	overwriting := s
	overwriting.request.Overwrite = true
	buttons := []modal.Button{modal.Cancel}
	if s.request.Place == "" {
		buttons = append(buttons, modal.Button{Code: "outside.reload", Do: s.Work.Reload})
	}
	buttons = append(buttons,
		modal.Button{Code: "save.overwrite", Do: overwriting.write},
		modal.Button{Code: "action.saveas", Do: s.askWhere})
	s.Ask("outside.title", model.Reason(conflict), buttons...)
}

// askForNewFolder keeps a set's files from mingling with those in the chosen folder.
func (s saver) askForNewFolder() {
	parent := s.request.Place
	name := s.NewField(storage.FreeFolderName(parent, s.Work.Puzzle().ID+"-tests"))
	objection := modal.NewObjection()
	name.OnChanged = func(typed string) { objection.Raise(storage.CheckFolderName(parent, typed)) }
	content := kit.Tight(kit.Paragraph(s.Words.Get("save.subfolder", model.Text(parent))), name, objection.Label)
	objection.Modal = s.Show(s.Words.Get("save.folder"), modal.Narrow, content, modal.Cancel,
		modal.Button{Code: "save.other", Do: s.askWhere},
		modal.Button{Code: "action.save", Do: func() {
			s.request.Place = filepath.Join(parent, name.Text)
			s.write()
		}})
	s.Canvas.Focus(name)
}
