package storage

import (
	"path/filepath"
	"slices"
	"strings"

	"rockpool/model"
	"rockpool/model/format"
	"rockpool/model/testset"
	"rockpool/storage/disk"
)

// subtaskEntry is a subtask in the manifest, and in a recovery file.
type subtaskEntry struct {
	Name   string   `toml:"name"`
	Points int      `toml:"points"`
	Rules  []string `toml:"rules"`
}

func entriesOf(subtasks []testset.Subtask) (entries []subtaskEntry) {
	for _, t := range subtasks {
		t.Rules = append([]string{}, t.Rules...) // so that the key is written
		entries = append(entries, subtaskEntry(t))
	}
	return entries
}

func subtasksOf(entries []subtaskEntry) (subtasks []testset.Subtask) {
	for _, e := range entries {
		subtasks = append(subtasks, testset.Subtask(e))
	}
	return subtasks
}

// passesEntry is nil for a solution that says nothing about subtasks, which differs from naming none.
func passesEntry(s testset.Solution) *[]string {
	if !s.Passes.Stated() {
		return nil
	}
	return new(s.Passes.Names())
}

func withPasses(s testset.Solution, passes *[]string, subtasks []testset.Subtask) testset.Solution {
	if passes == nil {
		return s
	}
	return s.Passing(*passes, subtasks)
}

// Findings puts the faults of a set's subtasks in its manifest. They get a line and a column
// if the store, which may be nil, has just these subtasks and solutions.
func (s *Store) Findings(set testset.Set, faults []testset.Fault) (findings []model.FileFinding) {
	var content string
	if s != nil && testset.SameSubtasks(s.Set.Subtasks, set.Subtasks) && slices.Equal(s.Set.Solutions, set.Solutions) {
		content, _ = manifestText(s.manifestFile) // it was read before
	}
	content = strings.TrimPrefix(content, "\ufeff")
	keys := [...]string{
		testset.InName: "name", testset.InPoints: "points", testset.InRule: "rules", testset.InPasses: "passes",
	}
	for i, fault := range faults {
		f := model.Finding{Message: fault.Message, Kind: model.Subtask}
		spot := disk.Spot{Table: "subtask", Index: fault.Index, Key: keys[fault.Part], Item: fault.Item}
		spot.Column = fault.Column
		if fault.Part == testset.InPasses {
			spot.Table = "solution"
		}
		if i < format.MaxFindings { // each costs a pass over the file
			f.Line, f.Column = disk.Locate(content, spot)
		}
		findings = append(findings, model.FileFinding{Path: ManifestName, Finding: f})
	}
	return findings
}

// SetAround is the nearest folder at or above a place that has a manifest, or empty.
func SetAround(place string) string {
	folder, err := filepath.Abs(place)
	if err != nil {
		return ""
	}
	for !disk.Exists(filepath.Join(folder, ManifestName)) {
		if folder == filepath.Dir(folder) {
			return ""
		}
		folder = filepath.Dir(folder)
	}
	return folder
}

// offer is the subtasks of a set that is being imported.
type offer struct {
	spec     *format.Spec
	manifest string
	subtasks []testset.Subtask
}

// Merged returns the set with the imported sets' subtasks after its own, and warns of each that changes
// its points or is left out. Of two with one name, the set keeps its own. Call it on what Only returns.
func (i Imported) Merged(set testset.Set) (testset.Set, []model.FileFinding) {
	if len(i.Cases) == 0 {
		return set, nil
	}
	var warnings Imported
	subtasks := slices.Clone(set.Subtasks)
	for _, o := range i.offers {
		own := subtasks
		for _, t := range o.subtasks {
			at := slices.IndexFunc(own, func(other testset.Subtask) bool { return other.Name == t.Name })
			code := "subtask.import.kept"
			switch {
			case at >= 0 && testset.SameSubtasks(own[at:at+1], []testset.Subtask{t}):
				continue
			case at >= 0:
			case len(subtasks) == testset.MaxSubtasks:
				code = "subtask.import.full"
			default:
				code = "subtask.import.added"
				subtasks = append(subtasks, t)
			}
			if len(set.Cases)+len(own) > 0 {
				m := model.Say(code, model.Excerpt(t.Name), model.Int(t.Points))
				warnings.report(o.manifest, model.Finding{Message: m, Kind: model.Warning})
			}
		}
	}
	if len(subtasks) > len(set.Subtasks) {
		set = set.WithSubtasks(subtasks, nil)
	}
	return set, warnings.Problems
}
