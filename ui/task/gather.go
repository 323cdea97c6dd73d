package task

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"rockpool/model"
	"rockpool/model/testset"
	"rockpool/solver/program"
	"rockpool/storage"
)

// MaxPrograms makes naming a home folder by mistake end quickly.
const MaxPrograms = 2000

// Gathered is the programs at some places, and what else was there.
type Gathered struct {
	// Programs from a folder or zip are InClass.
	Programs []testset.Program
	// LeftOut names each folder that has no program, and each other file that is no part of one.
	LeftOut []model.Message
}

// Gather takes a file as it is, and from a folder or zip only source files that are whole programs.
// It runs nothing.
func Gather(b program.Builder, places []string, unpackInto string) (Gathered, error) {
	var g Gathered
	isFile := func(place string) bool { return !storage.HoldsFiles(place) }
	folders := len(slices.DeleteFunc(slices.Clone(places), isFile))
	for _, place := range places {
		absolute, err := filepath.Abs(place)
		if err != nil {
			return g, err
		}
		if isFile(place) {
			g.Programs = append(g.Programs, testset.Program{Solution: testset.Solution{Path: absolute}, Name: place})
			continue
		}
		files, err := storage.ListHanded(place, unpackInto, b.IsSource)
		if err != nil {
			return g, err
		}
		if folders > 1 { // as when each student's folder or zip is named
			for i := range files {
				files[i].Name = path.Join(storage.NameOf(absolute), files[i].Name)
			}
		}
		if err := g.take(b, files); err != nil {
			return g, &fs.PathError{Op: "open", Path: place, Err: err}
		}
	}
	if len(g.Programs) == 0 {
		return g, &fs.PathError{Op: "open", Path: strings.Join(places, ", "), Err: model.Say("class.empty")}
	}
	return g, nil
}

func (g *Gathered) take(b program.Builder, files []storage.Handed) error {
	var sources []string
	for _, f := range files {
		if f.Err == nil && f.Path != "" && b.IsSource(f.Path) {
			sources = append(sources, f.Path)
		}
	}
	if len(g.Programs)+len(sources) > MaxPrograms {
		return model.Nums("class.many", MaxPrograms)
	}
	helpers := b.Helpers(sources)
	sources = slices.DeleteFunc(sources, func(source string) bool { return helpers[source] })
	used := b.Used(sources)
	handedIn := map[string]bool{}
	for _, f := range files {
		if slices.Contains(sources, f.Path) {
			student := testset.Program{Solution: testset.Solution{Path: f.Path}, Name: f.Name, InClass: true}
			g.Programs = append(g.Programs, student)
			for folder := path.Dir(f.Name); folder != "."; folder = path.Dir(folder) {
				handedIn[folder] = true
			}
		}
	}
	g.noteOthers(slices.DeleteFunc(files, func(f storage.Handed) bool { return used[f.Path] }), handedIn)
	return nil
}

// noteOthers puts first what may be a student with nothing to judge.
func (g *Gathered) noteOthers(others []storage.Handed, handedIn map[string]bool) {
	var strays []model.Message
	named := map[string]bool{}
	for _, f := range others {
		folder := ""
		for above := path.Dir(f.Name); above != "." && !handedIn[above]; above = path.Dir(above) {
			folder = above
		}
		switch {
		case f.Err != nil:
			g.LeftOut = append(g.LeftOut, model.Say("reason.at", model.Text(f.Name), model.Reason(f.Err)))
		case folder == "":
			strays = append(strays, model.Say("class.stray", model.Text(f.Name)))
		case !named[folder]:
			named[folder] = true
			g.LeftOut = append(g.LeftOut, model.Say("class.nothing", model.Text(folder), model.Text(path.Base(f.Name))))
		}
	}
	g.LeftOut = append(g.LeftOut, strays...)
}

// ArePrograms reports whether dropped files are programs to judge, and no cases or set to open. A folder
// with both goes by which it has more of, unless programs are expected.
func ArePrograms(b program.Builder, places []string, expected bool) bool {
	var sources, cases int
	for _, place := range places {
		if !storage.HoldsFiles(place) {
			if b.IsSource(place) {
				sources++
			} else if storage.IsCaseFile(filepath.Base(place)) {
				cases++
			}
			continue
		}
		c, _ := storage.ContentsOf(place, b.IsSource) // opening it will say what is wrong
		if c.MarkedAsSet {
			return false
		}
		sources += c.Sources
		cases += c.Cases
		if c.Cases == 0 && (expected || c.Zips > 1) {
			sources += c.Zips
		}
	}
	return sources > cases || expected && sources > 0
}
