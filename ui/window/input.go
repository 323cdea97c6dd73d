package window

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"rockpool/model"
	"rockpool/ui/action"
	"rockpool/ui/dialog"
	"rockpool/ui/kit"
)

// perform runs an action as one change of the workspace.
func (w *Window) perform(a *action.Action) {
	if w.forwardToField(a) || w.dialogs.Top() != nil || !a.IsEnabled() {
		return
	}
	w.work.Batch(func() {
		w.work.Editor.Release()
		w.work.Say(model.Message{})
		a.Run()
	})
}

// forwardToField gives a focused entry its own shortcuts, as the main menu sees them first.
func (w *Window) forwardToField(a *action.Action) (forwarded bool) {
	field, typing := w.frame.Canvas().Focused().(*kit.Field)
	_, custom := a.Shortcut.(*desktop.CustomShortcut)
	if !typing || a.Shortcut == nil || custom {
		return false
	}
	isUndo := a.Code == "action.undo" || a.Code == "action.redo"
	if isUndo && field.SharesUndo != nil && field.SharesUndo() {
		return false
	}
	field.TypedShortcut(a.Shortcut)
	return true
}

// onUnfocusedKey gives a key that no widget wants to the top modal, or else to the board.
func (w *Window) onUnfocusedKey(e *fyne.KeyEvent) {
	if w.dialogs.Top() != nil {
		w.dialogs.TypedKey(e)
	} else if w.frame.Canvas().Overlays().Top() == nil {
		w.focusBoard()
		w.board.Grid.TypedKey(e)
	}
}

func (w *Window) onUnfocusedRune(r rune) {
	if w.frame.Canvas().Overlays().Top() == nil {
		w.board.Grid.TypedRune(r)
	}
}

func (w *Window) onDropped(_ fyne.Position, uris []fyne.URI) {
	var paths []string
	for _, uri := range uris {
		paths = append(paths, filepath.FromSlash(uri.Path()))
	}
	if w.dialogs.Top() == nil && len(paths) > 0 {
		dialog.Dropped(w.dialogs, paths)
	}
}
