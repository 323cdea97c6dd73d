package storage

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rockpool/model"
	"rockpool/model/modeltest"
	"rockpool/model/testset"
	"rockpool/storage/notes"
	"rockpool/storage/storagetest"
	"rockpool/storage/text"
)

// eachInCorpus runs a test on each file of one part of the folder that ROCKPOOL_CORPUS names.
func eachInCorpus(t *testing.T, part string, test func(t *testing.T, data []byte, expected testset.Set)) {
	corpus := os.Getenv("ROCKPOOL_CORPUS")
	if corpus == "" {
		t.Skip("ROCKPOOL_CORPUS is not set")
	}
	for _, spec := range specs {
		expected := open(t, filepath.Join(corpus, "notes-expected", spec.ID)).Set
		found := filesIn(t, filepath.Join(corpus, part, spec.ID))
		if len(found) == 0 {
			t.Errorf("no %s files for %s", part, spec.ID)
		}
		for name, content := range found {
			t.Run(spec.ID+"/"+name, func(t *testing.T) { test(t, []byte(content), expected) })
		}
	}
}

func TestCorpusSavedForms(t *testing.T) {
	eachInCorpus(t, "saved-forms", func(t *testing.T, data []byte, expected testset.Set) {
		reading, err := text.ReadBoard(data, specs)
		storagetest.Check(t, err)
		storagetest.Same(t, reading.Input, expected.Cases[3].Input)
		storagetest.Same(t, model.HasKind(reading.Findings, model.Layout), true)
		var imported Imported
		imported.AddText(data, "text", specs)
		storagetest.Same(t, describe(imported), reading.Input.String()+"=")
	})
}

func TestCorpusNotes(t *testing.T) {
	eachInCorpus(t, "notes", func(t *testing.T, data []byte, expected testset.Set) {
		found, err := notes.Read(data, specs)
		storagetest.Check(t, err)
		problems := ""
		if strings.HasSuffix(t.Name(), "wrong-count.txt") {
			problems = "1:1:notes.count"
		}
		storagetest.Same(t, modeltest.Places(found.Problems), problems)
		if len(found.Boards) != len(expected.Cases) {
			t.Fatalf("%d boards", len(found.Boards))
		}
		for i, note := range found.Boards {
			storagetest.Same(t, note.Input, expected.Cases[i].Input)
			if note.Answer != "" || found.Boards[0].Answer != "" {
				storagetest.Same(t, note.Answer, expected.Cases[i].Answer)
			}
		}
	})
}

// describe writes what was imported as "board=answer", and then the problems as "file:code".
func describe(imported Imported) string {
	var parts []string
	for _, c := range imported.Cases {
		parts = append(parts, c.Input.String()+"="+string(c.Answer))
	}
	for _, problem := range imported.Problems {
		parts = append(parts, filepath.Base(problem.Path)+":"+problem.Finding.Code)
	}
	return strings.Join(parts, " ")
}

func TestImportAccountsForEveryFile(t *testing.T) {
	for _, c := range []struct {
		name string
		in   files
		want string
	}{
		{"notes beside cases", files{"01.in": one, "01.out": "1\n", "more.md": two + "-> 5\n"}, "SD=1 S.D=5"},
		{"notes alone", files{"a10.txt": one, "a2.txt": two}, "S.D= SD="},
		{"a statement repeats a case", files{"01.in": one, "01.out": "1\n", "README.md": one + "1\n"}, "SD=1"},
		{"a statement disagrees", files{"01.in": one, "01.out": "1\n", "README.md": one + "4\n"}, "SD=1 SD=4"},
		{"broken notes", files{"01.in": one, "01.out": "1\n", "b.txt": "2 3\nS.D\n"}, "SD=1 b.txt:notes.broken"},
		{"no boards", files{"01.in": one, "01.out": "1\n", "a.cpp": "int n = 3;\n", "a.png": "\x00"}, "SD=1"},
		{"a zip inside", files{"01.in": one, "01.out": "1\n", "old.zip": "PK"}, "SD=1 old.zip:import.archive"},
		{"several boards in a case", files{"01.in": "2\n" + one + two, "01.out": "1\n9\n"}, "SD=1 S.D=9"},
		{"too few answers", files{"01.in": one + two, "01.out": "1\n"}, "SD= S.D= 01.out:import.answers"},
		{"an answer in the title", files{"01.in": "answer: 7\n" + one, "01.out": "1\n"}, "SD=7 01.out:import.answers"},
		{"a title", files{"01.in": "short one\n" + one, "01.out": "6\n"}, "SD=6"},
	} {
		t.Run(c.name, func(t *testing.T) {
			folder := t.TempDir()
			for name, content := range c.in {
				storagetest.Check(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
			}
			archive := filepath.Join(t.TempDir(), "set.zip")
			storagetest.Check(t, os.WriteFile(archive, c.in.zipped(t, "set/"), 0o600))
			storagetest.Same(t, describe(Import([]string{folder}, specs)), c.want)
			storagetest.Same(t, describe(Import([]string{archive}, specs)), c.want)
		})
	}
}

func TestTextReadsAlikePastedAndUnderAnyName(t *testing.T) {
	for content, want := range map[string]string{
		"/**\n * 1 3 wide\n * S.D\n */\n": "S.D=",
		"* S.\n* .D\n":                    "S./.D=",
		"answer: 4\n" + two:               "S.D=4",
		"9 1\n0 9\n":                      "91/09=",
		"S.D\n\n...\n":                    "S.D/...=",
	} {
		var pasted Imported
		pasted.AddText([]byte(content), "", specs)
		storagetest.Same(t, describe(pasted), want)
		for _, name := range []string{"a.java", "a.txt", "a.in"} {
			file := filepath.Join(t.TempDir(), name)
			storagetest.Check(t, os.WriteFile(file, []byte(content), 0o600))
			storagetest.Same(t, describe(Import([]string{file}, specs)), want)
		}
	}
}

func TestOnlyNotesThatAreNotKeptSecretMarkSamples(t *testing.T) {
	const headed = "Sample 1: short\n" + one
	for _, c := range []struct {
		file, place string
		want        bool
	}{
		{"page.txt", "page.txt", true},
		{"page.txt", "", true},
		{"01.in", "01.in", true},
		{"01.in", "", false},
		{"secret/01.in", "secret/01.in", false},
		{"secret/more.md", "", false},
	} {
		folder := t.TempDir()
		file := filepath.Join(folder, c.file)
		storagetest.Check(t, os.MkdirAll(filepath.Dir(file), 0o700))
		storagetest.Check(t, os.WriteFile(file, []byte(headed), 0o600))
		cases := Import([]string{filepath.Join(folder, c.place)}, specs).Cases
		if len(cases) != 1 || cases[0].Sample != c.want || cases[0].Note != "short" {
			t.Errorf("%s in %q gave %v", c.file, c.place, cases)
		}
	}
}

func TestNumbersGoOnAfterANumberedName(t *testing.T) {
	set := testset.Set{Cases: []*testset.Case{{Name: "07-wide-board", InputPath: "07-wide-board.in"}}}
	storagetest.Same(t, NewNamer(set, 1).Numbered(testset.Case{}).Name, "08")
}
