package program

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"rockpool/model"
)

// These functions guess generously: a path that leads to no file is passed over, and a
// file that is not needed costs only its copy.

var (
	includeLine  = model.Pattern(`#\s*include\s*"([^"\n]+)"`)
	quotedName   = model.Pattern("[\"'`]([\\pL\\pN_./][\\pL\\pN_./ -]*)[\"'`]")
	pythonImport = model.Pattern(
		`(?m)(?:^|[;:])[ \t]*(?:from\s+([\pL\pN_.]+)\s+)?import\b[ \t]*(\([^)]*\)|(?:\\\n|[^\n;#])*)`)
	pythonImportCall = model.Pattern(`(?:__import__|import_module)\(\s*["']([\pL\pN_.]+)`)
	dottedName       = model.Pattern(`[\pL\pN_]+(?:\.[\pL\pN_]+)*`)
	rustModule       = model.Pattern(`\bmod\s+([\pL\pN_]+)\s*;`)
	javaImport       = model.Pattern(`\bimport\s+(?:static\s+)?([\pL\pN_$.]+)\.[\pL\pN_$*]+\s*;`)
	identifier       = model.Pattern(`([\pL_][\pL\pN_$]*)`)
	typeDeclaration  = model.Pattern(`\b(?:class|record|enum|interface|struct|object)\s+([\pL\pN_$]+)`)
)

// captures lists the distinct texts that a pattern's first group matches.
func captures(pattern *regexp.Regexp, text string) []string {
	var found []string
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// includedFiles also names the source beside each header, which may have to be linked.
func includedFiles(f sourceFile, extensions []string) []string {
	paths := captures(includeLine(), string(f.text))
	for _, header := range slices.Clone(paths) {
		for _, extension := range extensions {
			paths = append(paths, strings.TrimSuffix(header, path.Ext(header))+extension)
		}
	}
	return paths
}

// quotedFiles finds modules that are named in strings, with or without their extension.
func quotedFiles(f sourceFile, extensions []string) []string {
	var paths []string
	for _, name := range captures(quotedName(), string(f.text)) {
		name = strings.TrimPrefix(name, "/") // as in __dirname + "/grid.js"
		for _, extension := range append([]string{".json"}, extensions...) {
			paths = append(paths, strings.TrimSuffix(name, extension)+extension, path.Join(name, "index"+extension))
		}
	}
	return paths
}

// pythonLibrary is what contest programs import from the standard library. A file of such a
// name beside them is another exercise, which would hide the library here but not on a judge.
var pythonLibrary = strings.Fields(`abc array ast atexit base64 bisect builtins calendar cmath collections
	contextlib copy ctypes dataclasses datetime decimal enum fileinput fractions functools gc graphlib hashlib
	heapq inspect io itertools json keyword logging math mmap multiprocessing numbers operator os pathlib pdb
	pprint queue random re resource select signal statistics string struct subprocess sys textwrap threading
	time timeit token traceback types typing unicodedata unittest`)

func inPythonLibrary(module string) bool {
	top, _, _ := strings.Cut(module, ".")
	return slices.Contains(pythonLibrary, top)
}

func pythonModules(f sourceFile, _ []string) []string {
	var paths []string
	add := func(folder, module string) {
		if folder == f.mainFolder && inPythonLibrary(module) {
			return
		}
		for part := range strings.SplitSeq(module, ".") {
			folder = filepath.Join(folder, part)
			paths = append(paths, folder+".py", filepath.Join(folder, "__init__.py"))
		}
	}
	for _, match := range pythonImport().FindAllStringSubmatch(string(f.text), -1) {
		from := strings.TrimLeft(match[1], ".")
		folder := f.mainFolder
		if dots := len(match[1]) - len(from); dots > 0 {
			folder = "./" + strings.Repeat("../", dots-1)
		}
		if from != "" {
			add(folder, from)
			folder = filepath.Join(folder, strings.ReplaceAll(from, ".", "/"))
		}
		for _, name := range dottedName().FindAllString(match[2], -1) {
			add(folder, name)
		}
	}
	for _, module := range captures(pythonImportCall(), string(f.text)) {
		add(f.mainFolder, module)
	}
	return paths
}

func rustModules(f sourceFile, extensions []string) []string {
	paths := quotedFiles(f, extensions)
	own := strings.TrimSuffix(filepath.Base(f.path), ".rs")
	for _, name := range captures(rustModule(), string(f.text)) {
		paths = append(paths, name+".rs", name+"/mod.rs", own+"/"+name+".rs", own+"/"+name+"/mod.rs")
	}
	return paths
}

// namedTypes finds files that are called after a type which the code uses and does not declare.
func namedTypes(f sourceFile, extensions []string) []string {
	code := string(f.text)
	if !f.compiled() {
		code = codeOf(f.text)
	}
	declared := captures(typeDeclaration(), code)
	var paths []string
	for _, name := range captures(identifier(), code) {
		_, own := slices.BinarySearch(declared, name)
		// On a disk that ignores letter case, the variable queue would find Queue.java again.
		if own || unicode.IsLower([]rune(name)[0]) {
			continue
		}
		for _, extension := range extensions {
			paths = append(paths, name+extension)
		}
	}
	return paths
}

// javaClasses also looks in the folders of the imported packages.
func javaClasses(f sourceFile, extensions []string) []string {
	code := codeOf(f.text)
	root := ""
	if in := javaPackage().FindStringSubmatch(code); in != nil {
		root = strings.Repeat("../", strings.Count(in[1], ".")+1)
	}
	sources := namedTypes(f, extensions)
	paths := slices.Concat(sources, namedTypes(f, []string{".class"}))
	for _, imported := range captures(javaImport(), code) {
		if strings.HasPrefix(imported, "java.") {
			continue
		}
		folder := root + strings.ReplaceAll(imported, ".", "/")
		paths = append(paths, folder+".java") // for a static import
		for _, source := range sources {
			paths = append(paths, path.Join(folder, source))
		}
	}
	return paths
}
