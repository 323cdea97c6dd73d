package user

import (
	"os"
	"path/filepath"
	"time"

	"rockpool/storage/disk"
)

// ClassFiles names the file for the class of a set at one place, and the nearest that exists: that one,
// or else, as the set may have been moved, the latest for the same set. It makes no folder.
func ClassFiles(uuid, root string) (own, nearest string) {
	config, err := os.UserConfigDir()
	if err != nil {
		return "", ""
	}
	folder := filepath.Join(config, "rockpool", "classes", KeyOfText(uuid))
	own = filepath.Join(folder, KeyOf(root)+".json")
	if disk.Exists(own) {
		return own, own
	}
	var latest time.Time
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == ".json" && info.ModTime().After(latest) {
			latest = info.ModTime()
			nearest = filepath.Join(folder, entry.Name())
		}
	}
	return own, nearest
}

// WritePrivate writes a file in a folder that other users cannot enter.
func WritePrivate(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return disk.WriteFile(path, data)
}

// Unpacking is a folder for the programs of zips.
type Unpacking struct {
	Folder string
	// Undo removes all that has been unpacked there since.
	Undo func()
}

// UnpackForGood is for programs that a set will remember, so it is not in the cache.
func UnpackForGood() (Unpacking, error) {
	folder, err := ConfigFile("unpacked")
	if err != nil {
		return Unpacking{}, err
	}
	known := map[string]bool{}
	before, _ := os.ReadDir(folder)
	for _, entry := range before {
		known[entry.Name()] = true
	}
	return Unpacking{Folder: folder, Undo: func() {
		now, _ := os.ReadDir(folder)
		for _, entry := range now {
			if !known[entry.Name()] {
				_ = os.RemoveAll(filepath.Join(folder, entry.Name()))
			}
		}
	}}, nil
}

// UnpackForNow is for one command.
func UnpackForNow() (Unpacking, error) {
	folder, remove, err := hiddenFolder(os.TempDir())
	return Unpacking{Folder: folder, Undo: remove}, err
}
