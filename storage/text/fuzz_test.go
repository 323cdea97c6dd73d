package text

import (
	"bytes"
	"os"
	"testing"

	"rockpool/model"
	"rockpool/model/format"
	"rockpool/model/testset"
	"rockpool/storage/storagetest"
)

func FuzzReadBoard(f *testing.F) {
	choices := [][]*format.Spec{specs}
	for _, spec := range own(f) {
		choices = append(choices, []*format.Spec{spec})
	}
	for _, name := range []string{"robots", "caves", "floes"} {
		path := "../../model/format/testdata/" + name
		description, err := os.ReadFile(path + ".toml")
		storagetest.Check(f, err)
		spec, err := format.Parse(description)
		storagetest.Check(f, err)
		choices = append(choices, []*format.Spec{spec})
		seed, err := os.ReadFile(path + ".in")
		storagetest.Check(f, err)
		f.Add(seed)
	}
	for _, seed := range []string{
		"2 3\nS.D\n*X.\n", "3\n9 1 0\n0 2 0\n6 0 0\n", "2 1\n0 1\n0 0\n", "1 1 2\n0\n4 1\n", "1 1 0\n0\n\n",
		"1 1\n#\n1 L\n", "1\n1\n2\nJJ\n", "1 0\n\nA\n", ".#.\nJ.J\n", "1 2\n01\n", "2 1\n10000 -1\n",
	} {
		for _, h := range habits {
			f.Add([]byte(h.apply(escapeSpec, seed)))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, specs := range choices {
			checkReading(t, data, specs)
		}
		c := testset.Case{Spec: escapeSpec}
		if ReadAnswer(&c, data) == nil {
			named := c.RawAnswer != nil && model.HasKind(c.RawAnswer.Findings, model.Layout)
			storagetest.Same(t, named, !bytes.Equal(c.Answer.File(), data))
		}
	})
}

func checkReading(t *testing.T, data []byte, specs []*format.Spec) {
	reading, err := ReadBoard(data, specs)
	if err != nil {
		return
	}
	storagetest.Same(t, reading.Spec == nil, model.HasKind(reading.Findings, model.Unreadable))
	for _, finding := range reading.Findings {
		storagetest.Same(t, finding.Line > 0 && finding.Column > 0, true)
	}
	if reading.Spec != nil {
		text := reading.Spec.Text(reading.Input)
		storagetest.Same(t, model.HasKind(reading.Findings, model.Layout), !bytes.Equal(text, data))
		again, _ := ReadBoard(text, specs)
		storagetest.Same(t, again.Input, reading.Input)
	}
}
