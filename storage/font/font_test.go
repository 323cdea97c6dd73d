package font

import (
	"bytes"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

func TestTheFontIsBoldAndHasHangul(t *testing.T) {
	file, err := BoldHangul()
	if err != nil {
		t.Skipf("%v; make test installs one", err)
	}
	face, err := font.ParseTTF(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	loader, _ := opentype.NewLoader(bytes.NewReader(file))
	described, _ := font.Describe(loader, nil)
	if _, has := face.NominalGlyph('격'); !has || described.Aspect.Weight < font.WeightSemibold {
		t.Errorf("it is %+v, and has Hangul: %v", described, has)
	}
}
