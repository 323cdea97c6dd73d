// Package grid is the board widget. It shows a scene, and reports the mouse in
// cells; what a press means is its owner's business.
package grid

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"rockpool/ui/kit"
	"rockpool/ui/picture"
)

// Grid is a board that is fitted to its space, and can be zoomed and panned.
type Grid struct {
	widget.BaseWidget
	Pointer Pointer
	Keys    Keys

	scene  picture.Scene
	camera camera

	mouse
	focused bool
}

// Keys receives what is typed while the grid has the focus.
type Keys interface {
	TypedRune(rune)
	TypedKey(*fyne.KeyEvent)
	KeyDown(*fyne.KeyEvent)
	KeyUp(*fyne.KeyEvent)
}

// New returns an empty grid. Pointer and Keys may stay nil for one that only shows.
func New() *Grid {
	g := &Grid{}
	g.ExtendBaseWidget(g)
	return g
}

// Scene is what the grid shows.
func (g *Grid) Scene() picture.Scene { return g.scene }

// SetScene shows a scene. A board of another size is fitted anew.
func (g *Grid) SetScene(scene picture.Scene) {
	if scene.Same(g.scene) {
		return
	}
	if scene.Board.Size != g.scene.Board.Size {
		g.camera = camera{}
	}
	g.scene = scene
	g.Refresh()
}

// Focus gives the grid the keyboard.
func (g *Grid) Focus() {
	if c := fyne.CurrentApp().Driver().CanvasForObject(g); c != nil && g.Keys != nil {
		c.Focus(g)
	}
}

// FocusGained shows the keyboard cursor.
func (g *Grid) FocusGained() {
	g.focused = true
	g.Refresh()
}

// FocusLost hides the keyboard cursor.
func (g *Grid) FocusLost() {
	g.focused = false
	g.Refresh()
}

// TypedRune passes a character on.
func (g *Grid) TypedRune(r rune) {
	if g.Keys != nil {
		g.Keys.TypedRune(r)
	}
}

// TypedKey passes a key on. A grid that only shows leaves Esc and Enter to its dialog.
func (g *Grid) TypedKey(e *fyne.KeyEvent) {
	if g.Keys == nil {
		kit.PassesOn(e)
	}
	g.pass(Keys.TypedKey, e)
}

// KeyDown passes a key's press on.
func (g *Grid) KeyDown(e *fyne.KeyEvent) { g.pass(Keys.KeyDown, e) }

// KeyUp passes a key's release on.
func (g *Grid) KeyUp(e *fyne.KeyEvent) { g.pass(Keys.KeyUp, e) }

func (g *Grid) pass(to func(Keys, *fyne.KeyEvent), e *fyne.KeyEvent) {
	if g.Keys != nil {
		to(g.Keys, e)
	}
}
