// Package font finds a system font for letters that the toolkit's own fonts lack.
package font

import (
	"bytes"
	"io"
	"log"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"

	"rockpool/model"
	"rockpool/storage/disk"
)

// hangulFamilies are tried in order, and then any other sans serif font that has Hangul.
var hangulFamilies = []string{
	"Malgun Gothic", "Apple SD Gothic Neo", "Noto Sans CJK KR", "Noto Sans KR", "NanumBarunGothic", "NanumGothic",
	fontscan.SansSerif,
}

// BoldHangul returns a font file with one face, also if the system keeps that in a collection.
func BoldHangul() ([]byte, error) {
	const letter = '한'
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	if err := fonts.UseSystemFonts(""); err != nil {
		return nil, err
	}
	fonts.SetQuery(fontscan.Query{Families: hangulFamilies, Aspect: font.Aspect{Weight: font.WeightBold}})
	face := fonts.ResolveFace(letter)
	if face == nil {
		return nil, errNoHangul
	}
	if _, has := face.NominalGlyph(letter); !has {
		return nil, errNoHangul
	}
	return extract(fonts.FontLocation(face.Font))
}

var errNoHangul = model.Say("window.hangul")

func extract(at fontscan.Location) ([]byte, error) {
	data, err := disk.ReadFile(at.File)
	if err != nil {
		return nil, err
	}
	faces, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	var tables []opentype.Table
	for _, tag := range faces[at.Index].Tables() {
		content, err := faces[at.Index].RawTable(tag)
		if err != nil {
			return nil, err
		}
		tables = append(tables, opentype.Table{Tag: tag, Content: content})
	}
	return opentype.WriteTTF(tables), nil
}
