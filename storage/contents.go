package storage

import (
	"archive/zip"
	"slices"

	"rockpool/storage/disk"
)

// setMarks are files that only a set, or a judge's package, has at its top.
var setMarks = []string{ManifestName, DescriptionName, "problem.yaml", "problem.xml", "init.yml", "config.yaml"}

// Contents counts what a folder or zip holds, so that a class can be told from a set.
type Contents struct {
	MarkedAsSet          bool
	Cases, Sources, Zips int
}

// ContentsOf looks only at names, and unpacks nothing.
func ContentsOf(place string, isSource func(file string) bool) (c Contents, err error) {
	t, err := namesIn(place)
	cases, _ := pair(t.files)
	c.Cases = len(cases)
	for _, file := range t.files {
		switch {
		case slices.Contains(setMarks, file):
			c.MarkedAsSet = true
		case isSource(file):
			c.Sources++
		case isZip(file):
			c.Zips++
		}
	}
	return c, err
}

func namesIn(place string) (tree, error) {
	if disk.IsFolder(place) {
		return folderTree(place)
	}
	archive, err := zip.OpenReader(place)
	if err != nil {
		return tree{}, zipError(err)
	}
	defer func() { _ = archive.Close() }()
	return zipTree(&archive.Reader)
}
