package storage

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/BurntSushi/toml"
	"github.com/djherbis/times"

	"rockpool/model/format"
	"rockpool/storage/disk"
	"rockpool/storage/user"
)

// likeness is how a trusted folder looked when it was last seen. An edit changes a little of
// it, while another set that arrives at the same path changes much.
type likeness struct {
	Born     string   `toml:"born"` // the folder; empty where the system does not say
	UUID     string   `toml:"uuid"` // empty with no manifest
	Title    string   `toml:"title"`
	Programs string   `toml:"programs"`
	Members  []string `toml:"members"` // some of its files and folders, each with when it was made
}

func birthOf(path string) string {
	info, err := times.Lstat(path)
	if err != nil || !info.HasBirthTime() {
		return ""
	}
	return fmt.Sprint(info.BirthTime().UnixNano())
}

func likenessOf(spec *format.Spec) likeness {
	const mostMembers = 64
	if now, err := ReadPuzzle(spec.Folder); err == nil { // the caller's may be of the set that was here before
		spec = now
	}
	l := likeness{Born: birthOf(spec.Folder + string(filepath.Separator) + "."), Title: spec.Name}
	if m, err := manifestHead(spec.Folder); err == nil {
		l.UUID = m.UUID
	}
	names := []string{DescriptionName}
	for _, name := range ProgramNames(spec) {
		if path, err := PuzzleFile(spec, name); err == nil {
			l.Programs += disk.Digest(path)
			names = append(names, name)
		}
	}
	entries, _ := os.ReadDir(spec.Folder)
	for _, entry := range entries {
		if !ignored(entry.Name()) && len(names) < mostMembers {
			names = append(names, entry.Name())
		}
	}
	for _, name := range names {
		if path := filepath.Join(spec.Folder, name); disk.Exists(path) {
			l.Members = append(l.Members, readable(name)+" "+birthOf(path))
		}
	}
	return l
}

// grewFrom reports whether edits could have made this folder of the one that was seen before.
func (l likeness) grewFrom(old likeness) bool {
	survivor := func(member string) bool { return slices.Contains(old.Members, member) }
	otherSet := l.UUID != old.UUID && old.UUID != "" && l.UUID != ""
	otherPuzzle := l.Title != old.Title && l.Programs != old.Programs
	return l.Born == old.Born && !otherSet && !otherPuzzle && slices.ContainsFunc(l.Members, survivor)
}

func likenessFile(spec *format.Spec) (string, error) {
	if !disk.IsFolder(spec.Folder) {
		return "", ErrPacked
	}
	return user.ConfigFile("trust", "puzzle-"+user.KeyOf(spec.Folder)+".toml")
}

// PuzzleTrusted reports whether the programs that a description names may be built and run.
func PuzzleTrusted(spec *format.Spec) bool {
	if !spec.Own() {
		return true
	}
	file, err := likenessFile(spec)
	if err != nil {
		return false
	}
	var old likeness
	if _, err := toml.DecodeFile(file, &old); err != nil {
		return false
	}
	now := likenessOf(spec)
	if !now.grewFrom(old) {
		return false
	}
	if !reflect.DeepEqual(now, old) {
		_ = disk.WriteTOML(file, now) // at worst, the user is asked again after more edits
	}
	return true
}

// TrustPuzzle lets a folder's programs run from now on, however they are edited, until another set takes its place.
func TrustPuzzle(spec *format.Spec) error {
	file, err := likenessFile(spec)
	if err != nil {
		return err
	}
	return disk.WriteTOML(file, likenessOf(spec))
}
