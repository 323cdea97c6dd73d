package grid

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"rockpool/model"
	"rockpool/ui/kit"
	"rockpool/ui/picture"
)

// renderer is one raster: an object for each cell would be several times slower.
type renderer struct {
	grid    *Grid
	raster  *canvas.Raster
	painter picture.Painter
	image   *image.RGBA
}

// CreateRenderer is part of fyne.Widget.
func (g *Grid) CreateRenderer() fyne.WidgetRenderer {
	r := &renderer{grid: g, image: image.NewRGBA(image.Rectangle{})}
	r.raster = canvas.NewRaster(r.draw)
	r.raster.ScaleMode = canvas.ImageScalePixels
	return r
}

func (r *renderer) draw(width, height int) image.Image {
	if bounds := image.Rect(0, 0, width, height); r.image.Rect != bounds {
		r.image = image.NewRGBA(bounds)
	}
	scene := r.grid.scene
	if !r.grid.focused {
		scene.Cursor = model.Rect{}
	}
	r.painter.Dark = kit.IsDark()
	r.painter.Paint(r.image, scene, r.grid.view(), ThemeColours())
	return r.image
}

// ThemeColours are the current theme's colours for a picture, on no background.
func ThemeColours() picture.Colours {
	return picture.Colours{
		Numbers: ThemeColour(theme.ColorNamePlaceHolder),
		Accent:  ThemeColour(theme.ColorNamePrimary),
	}
}

// ThemeColour is one colour of the current theme.
func ThemeColour(name fyne.ThemeColorName) color.NRGBA {
	return color.NRGBAModel.Convert(theme.Color(name)).(color.NRGBA)
}

func (r *renderer) Layout(size fyne.Size)        { r.raster.Resize(size) }
func (r *renderer) MinSize() fyne.Size           { return fyne.NewSquareSize(200) }
func (r *renderer) Refresh()                     { r.raster.Refresh() }
func (r *renderer) Objects() []fyne.CanvasObject { return []fyne.CanvasObject{r.raster} }
func (r *renderer) Destroy()                     {}
