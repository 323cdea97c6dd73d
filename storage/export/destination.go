package export

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"rockpool/model"
)

// ErrExists says that the destination is in use, and that Replace would allow it.
var ErrExists = model.Say("export.exists")

// Destination is where an export goes: a zip if Path ends in .zip, else a folder unless it is Bare.
type Destination struct {
	Path     string
	Bare     bool // Path is the export's only file; see Format.At
	Replace  bool
	Source   string                // the set's own place, which is never written to; may be empty
	Progress func(done, total int) // called from several goroutines; may be nil
}

// IsZip reports whether the export is one archive.
func (d Destination) IsZip() bool { return strings.EqualFold(filepath.Ext(d.Path), ".zip") }

func (d Destination) isFile() bool { return d.Bare || d.IsZip() }

// At is the destination as this format reads it: a name that ends as its only file's does is that file.
func (f Format) At(d Destination) Destination {
	d.Bare = f.FileExtension != "" && strings.EqualFold(filepath.Ext(d.Path), f.FileExtension)
	return d
}

// Check refuses, ahead of any slow work, a destination that Write would refuse whatever the files.
func (d Destination) Check() error {
	target := resolved(d.Path)
	if err := d.checkPlace(target); err != nil {
		return d.failure(err)
	}
	recoverFolder(filepath.Dir(target))
	_, err := d.checkContent(target, nothingComing)
	if errors.Is(err, errForeign) || errors.Is(err, errForeignZip) { // it may equal what is to be written
		return nil
	}
	return d.failure(err)
}

func (d Destination) failure(err error) error {
	if err == nil {
		return nil
	}
	return &fs.PathError{Op: "export", Path: d.Path, Err: err}
}

func (d Destination) checkPlace(target string) error {
	if d.Source != "" {
		source := resolved(d.Source)
		if within(target, source) || within(source, target) {
			return model.Say("export.inside")
		}
	}
	info, err := os.Lstat(target)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case d.Bare && !info.Mode().IsRegular():
		return model.Say("export.kind.file")
	case d.isFile() && !info.Mode().IsRegular(), !d.isFile() && !info.IsDir():
		return model.Say("export.kind")
	case d.isFile() && info.Mode().Perm()&0o200 == 0:
		return model.Say("file.readonly")
	}
	return nil
}

// resolved is the absolute path with its links followed, as far as it exists.
func resolved(path string) string {
	path, _ = filepath.Abs(path)
	if followed, err := filepath.EvalSymlinks(path); err == nil {
		return followed
	}
	if filepath.Dir(path) == path {
		return path
	}
	return filepath.Join(resolved(filepath.Dir(path)), filepath.Base(path))
}

// within asks the file system, which knows whether letter case matters.
func within(inner, outer string) bool {
	target, err := os.Stat(outer)
	if err != nil {
		return false
	}
	for {
		if info, err := os.Stat(inner); err == nil && os.SameFile(info, target) {
			return true
		}
		if filepath.Dir(inner) == inner {
			return false
		}
		inner = filepath.Dir(inner)
	}
}
