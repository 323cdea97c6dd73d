package task

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"rockpool/model"
	"rockpool/solver"
	"rockpool/storage"
	"rockpool/storage/disk"
	"rockpool/storage/export"
	"rockpool/storage/storagetest"
)

const pondsDescription = `
version = 1
title = "Ponds & Reeds"
time_limit = "3s"
memory_mib = 300
input = "H W\ngrid H W"
rules = ["1 <= H <= 9", "1 <= W <= 9", "border(reed)"]
[tiles]
pond = "~"
reed = "#"
`

// pondsReference works only with its header, and only where ONLINE_JUDGE is defined.
const pondsReference = `#include "lib/sides.h"
#include "lib/sides.h"
int main(void) {
#ifdef ONLINE_JUDGE
    printSides();
#endif
}
`

const pondsHeader = `#pragma once
#include <stdio.h>
void printSides(void) {
    int h, w;
    if (scanf("%d %d", &h, &w) == 2) printf("%d\n%d\n", h, w);
}
`

// pondsExport opens a puzzle with one sample. The keys go above its description.
func pondsExport(t *testing.T, keys, judge string, trusted bool) Export {
	t.Helper()
	if _, err := exec.LookPath("gcc"); err != nil {
		t.Skip("no gcc")
	}
	folder := t.TempDir()
	for name, content := range map[string]string{
		"puzzle.toml": keys + pondsDescription, "ponds.c": pondsReference, "lib/sides.h": pondsHeader,
		"sample/1.in": "1 2\n##\n", "sample/1.out": "1\n2\n",
		"text/ponds.md": "\ufeff# Ponds\r\nA *frog*. ![](frog.png)\r\n## Output\r\nBoth sides.\r\n",
		"text/frog.png": "png",
		"large.c":       pondsReference + strings.Repeat("\n", 200<<10),
	} {
		file := filepath.Join(folder, name)
		if err := disk.WriteFile(file, []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	store, err := storage.Open(folder, nil)
	if err == nil && trusted {
		err = storage.TrustPuzzle(store.Set.Spec)
	}
	if err != nil {
		t.Fatal(err)
	}
	library := NewLibrary(nil)
	t.Cleanup(library.Close)
	return exportOf(library.Of(store.Set.Spec), store.Set, judge, filepath.Join(t.TempDir(), "ponds"))
}

func TestAnOwnPuzzleGoesToEveryJudge(t *testing.T) {
	storagetest.OwnHome(t)
	e := pondsExport(t, "reference = 'ponds.c'\nstatement = 'text/ponds.md'", "plain", true)
	wanted := map[string]map[string][]string{
		"plain": {"01.out": {"1\n2\n"}},
		"kattis": {
			"problem.yaml":                  {"Ponds & Reeds", "memory: 300"},
			"submissions/accepted/ponds.c":  {"scanf"},
			"problem_statement/figure1.png": {"png"},
			"data/secret/01-example.in":     {"###\n"},
			"problem_statement/problem.en.tex": {
				`\emph{frog}`, "The first line holds H, W.", `“\#”: reed`, "H must be from 1 to 9", "Both sides.",
			},
		},
		"fps":      {"fps.xml": {"<em>frog</em>", `<solution language="C">`}},
		"icpc":     {"problem.yaml": {"time_limit: 3"}},
		"domjudge": {"problem.html": {"<em>frog</em>", "<li>every cell on the edge must be reed</li>"}},
		"polygon":  {"problem.xml": {`tag="main"`}, "statement-sections/english/output.tex": {"Both sides."}},
	}
	for _, format := range export.Formats {
		e.Format = format
		e.To.Path = filepath.Join(t.TempDir(), "ponds")
		notices, err := e.Run(t.Context())
		expected := 0
		if format.ID == "fps" { // its judges compare line by line
			expected = 1
		}
		if err != nil || format.HasSolutions && format.ID != "domjudge" && len(notices) != expected {
			t.Fatalf("%s: %v, %v", format.ID, notices, err)
		}
		for name, pieces := range wanted[format.ID] {
			content, _ := os.ReadFile(filepath.Join(e.To.Path, name))
			for _, piece := range pieces {
				if !strings.Contains(string(content), piece) {
					t.Errorf("%s: %s lacks %q:\n%s", format.ID, name, piece, content)
				}
			}
		}
	}
}

func TestWhatStopsTheExportOfAnOwnPuzzle(t *testing.T) {
	storagetest.OwnHome(t)
	for _, c := range []struct {
		keys, judge string
		untrusted   bool
		want        error
	}{
		{keys: "reference = 'ponds.c'", judge: "plain", untrusted: true, want: solver.ErrUntrusted},
		{keys: "reference = 'large.c'", judge: "kattis", want: model.Say("export.accepted.unfit")},
		{keys: "statement = '../ponds.md'", judge: "polygon", want: model.Say("export.statement")},
		{keys: "statement = 'lost.md'", judge: "dmoj"},
		{judge: "polygon"},
		{judge: "icpc", want: model.Say("export.accepted.none")},
	} {
		e := pondsExport(t, c.keys, c.judge, !c.untrusted)
		_, err := e.Run(t.Context())
		if !errors.Is(err, c.want) || disk.Exists(e.To.Path) != (c.want == nil) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
