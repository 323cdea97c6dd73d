package program

import (
	"path/filepath"
	"slices"

	"rockpool/model"
)

var (
	mainFunction = model.Pattern(`\b_?[tw]?[mM]ain\s*\(`)
	moduleExport = model.Pattern(`\bexports\b|(?m)^\s*export\s`)
)

// Helpers picks, among source files, those that are parts of a program and none themselves: those that
// another uses, and those with no main function beside a file called main. It runs nothing.
func (b Builder) Helpers(paths []string) map[string]bool {
	sources := make([][]sourceFile, len(paths))
	model.InParallel(len(paths), func(i int) {
		l, _ := languageOf(paths[i], b.Toolchains)
		sources[i], _ = readSources(b.Files, l, paths[i], nil) // its build will say what is wrong
	})
	users := map[string][]string{}
	hasMainFile := map[string]bool{}
	for _, own := range sources {
		for i, f := range own {
			if i > 0 {
				users[f.path] = append(users[f.path], own[0].path)
			} else if isMainFile(f.path) {
				hasMainFile[f.mainFolder] = true
			}
		}
	}
	helpers := map[string]bool{}
	for i, own := range sources {
		if len(own) == 0 || isMainFile(paths[i]) {
			continue
		}
		f := own[0]
		// Of files that use each other, neither is the other's helper.
		isAbove := func(user string) bool { return isMainFile(user) || !slices.Contains(users[user], f.path) }
		used := slices.ContainsFunc(users[f.path], isAbove)
		switch b.LanguageOf(f.path) {
		case "javascript": // any string counts as a use
			helpers[paths[i]] = used && moduleExport().Match(f.text)
		case "c", "cpp", "java", "go", "rust", "kotlin", "csharp":
			spare := hasMainFile[f.mainFolder] && len(f.text) > 0
			helpers[paths[i]] = (users[f.path] != nil || spare) && !mainFunction().MatchString(codeOf(f.text))
		default:
			helpers[paths[i]] = used || filepath.Base(f.path) == "__init__.py"
		}
	}
	return helpers
}

var mainName = model.Pattern(`(?i)^main\.[^.]+$`)

func isMainFile(path string) bool { return mainName().MatchString(filepath.Base(path)) }

// Used lists the further files that some programs are made of.
func (b Builder) Used(paths []string) map[string]bool {
	used := map[string]bool{}
	for _, path := range paths {
		_, files, _ := b.Stamp(path)
		for _, file := range files {
			used[file] = true
		}
	}
	return used
}
