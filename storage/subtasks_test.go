package storage

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rockpool/model/testset"
	"rockpool/storage/storagetest"
)

const flawedManifest = `version = 2
puzzle = "escape"
uuid = "u"

# The first part.
[[subtask]]
name = "dry"
points = 30 # as agreed
rules = ["R <= 10", "count(fire) == 0"]

[[subtask]]
name = "dry"
points = 5
rules = []

[[subtask]]
name = "홍수"
points = -1
rules = []

[[case]]
input = "01.in"

[[solution]]
file = "a.py"
passes = ["홍수", "wet"]

[[solution]]
file = "b.py"
passes = []
`

func manifestAt(t *testing.T, folder string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(folder, ManifestName))
	storagetest.Check(t, err)
	return string(data)
}

func TestMistakesInSubtasksHavePlacesAndAreSavedAsTheyAre(t *testing.T) {
	for _, text := range []string{flawedManifest, "\ufeff" + strings.ReplaceAll(flawedManifest, "\n", "\r\n")} {
		s := open(t, files{ManifestName: text, "01.in": one}.folder(t))
		scoring := s.Set.Scoring()
		var places []string
		for _, f := range s.Findings(s.Set, append(scoring.Broken(), scoring.UnknownPasses(s.Set.Solutions)...)) {
			places = append(places, fmt.Sprint(f.Finding.Line, ":", f.Finding.Column))
		}
		storagetest.Same(t, strings.Join(places, " "), "9:28 12:8 18:10 26:17")
		set := s.Set
		set.UUID = "u"
		set.Cases = []*testset.Case{new(*set.Cases[0])}
		set.Cases[0].Sample = true
		save(t, s, set)
		want := strings.Replace(flawedManifest, "01.in\"\n", "01.in\"\nsample = true\n", 1)
		storagetest.Same(t, manifestAt(t, s.Path), want)
	}
}

func TestOnlyASetWithSubtasksIsVersion2(t *testing.T) {
	const plain = "version = 1\npuzzle = \"escape\"\nuuid = \"u\"\n\n[[case]]\ninput = \"01.in\"\n\n" +
		"[[solution]]\nfile = \"a.py\"\nshould_pass = false\n"
	s := open(t, files{ManifestName: plain, "01.in": one}.folder(t))
	set := s.Set.WithSubtasks([]testset.Subtask{{Name: "a"}, {Name: "b"}}, nil)
	set.Solutions[0] = set.Solutions[0].Passing([]string{"a"}, set.Subtasks)
	swapped := set.WithSubtasks(set.Subtasks, map[string]string{"a": "b", "b": "a"})
	s, err := s.Save(swapped, false)
	storagetest.Check(t, err)
	text := manifestAt(t, s.Path)
	storagetest.Same(t, strings.HasPrefix(text, "version = 2\n") && strings.HasSuffix(text, "passes = [\"b\"]\n"), true)
	save(t, s, swapped.WithSubtasks(nil, map[string]string{}))
	storagetest.Same(t, manifestAt(t, s.Path), plain)
}

func TestRecoveryAndSaveAsKeepSubtasks(t *testing.T) {
	s := open(t, files{ManifestName: flawedManifest, "01.in": one}.folder(t))
	set := s.Set.WithSubtasks(append(s.Set.Subtasks[1:], testset.Subtask{Name: "new", Rules: []string{"R"}}), nil)
	abandon(t, set, s)
	restored, _ := restore(t)
	elsewhere, err := SaveInFolder(t.TempDir(), restored)
	storagetest.Check(t, err)
	reopened := open(t, elsewhere.Path).Set
	storagetest.Same(t, testset.SameSubtasks(reopened.Subtasks, set.Subtasks), true)
	storagetest.Same(t, reopened.Solutions[0], set.Solutions[0])
	storagetest.Same(t, reopened.Solutions[1], set.Solutions[1])
}
