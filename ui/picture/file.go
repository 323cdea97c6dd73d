package picture

import (
	"bytes"
	"image"
	"image/png"
	"slices"
)

// StatementSide is large enough for print.
const StatementSide = 1200

// PNG draws the scene on paper, with the board at most side pixels across.
func (p *Painter) PNG(scene Scene, side int) []byte {
	return new(encoder).encode(p.onPaper(new(image.RGBA), scene, side))
}

// Press makes many PNG files in a row, and uses its memory again for each. The zero value is ready;
// one press serves one goroutine.
type Press struct {
	painter Painter
	page    image.RGBA
	reducer reducer
	encoder encoder
}

// PNG is the Painter's in at most 256 colours, which is far quicker to encode.
func (p *Press) PNG(scene Scene, side int) []byte {
	return p.encoder.encode(p.reducer.reduce(p.painter.onPaper(&p.page, scene, side)))
}

// onPaper gives the page the picture's size, and paints it.
func (p *Painter) onPaper(page *image.RGBA, scene Scene, side int) *image.RGBA {
	const gutter, largestCell = 28, 96
	size := scene.Board.Size
	view := Scaled(size, min(largestCell, FittingCell(size, image.Pt(side, side))))
	view.Gutter = gutter
	view.Origin = Margin(size, gutter)
	corner := view.Origin.Add(view.Extent(size)).Add(image.Pt(gutter/2, gutter/2))
	page.Rect = image.Rectangle{Max: corner}
	page.Stride = 4 * corner.X
	page.Pix = resized(page.Pix, page.Stride*corner.Y)
	p.Paint(page, scene, view, Paper)
	return page
}

// resized keeps a slice's memory if that is enough, whatever it holds.
func resized[T any](s []T, length int) []T { return slices.Grow(s[:0], length)[:length] }

// encoder keeps its compressor from file to file, as a png.EncoderBufferPool of one buffer.
type encoder struct {
	buffer png.EncoderBuffer
}

func (e *encoder) Get() *png.EncoderBuffer { return &e.buffer }

func (*encoder) Put(*png.EncoderBuffer) {}

func (e *encoder) encode(img image.Image) []byte {
	var file bytes.Buffer
	quick := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: e}
	_ = quick.Encode(&file, img) // a buffer cannot fail
	return file.Bytes()
}

// Thumbnail draws the scene in a square of side pixels, on no background. It looks at a sample of a large board.
func (p *Painter) Thumbnail(scene Scene, side int) image.Image {
	small := image.NewRGBA(square(side))
	size := scene.Board.Size
	if scene.Spec == nil || size.Area() == 0 {
		return small
	}
	view := Scaled(size, FittingCell(size, small.Rect.Max))
	view.Origin = centred(view.Extent(size), small.Rect).Min
	view.samples = 4
	p.Paint(small, scene, view, Colours{})
	return small
}
