package storage

import (
	"encoding/json"
	"path/filepath"

	"rockpool/model"
	"rockpool/model/testset"
	"rockpool/storage/disk"
	"rockpool/storage/user"
)

// keptStudent is a student as JSON holds one. A class is kept in the user's own files, so that
// no student's name travels with the set.
type keptStudent struct {
	Name string
	Path exactText // from the set's folder, if it lies there
}

func keepClass(class []testset.Student, root string) (kept []keptStudent) {
	for _, student := range class {
		if inner, inside := model.PathInside(root, student.Path); inside {
			student.Path = inner
		}
		kept = append(kept, keptStudent{Name: student.Name, Path: exactText(student.Path)})
	}
	return kept
}

func classOf(kept []keptStudent, root string) (class []testset.Student) {
	for _, k := range kept {
		path := string(k.Path)
		if !filepath.IsAbs(path) {
			path = filepath.Join(root, path)
		}
		class = append(class, testset.Student{Name: k.Name, Path: path})
	}
	return class
}

func (s *Store) rememberClass() error {
	own, nearest := user.ClassFiles(s.Set.UUID, s.Root())
	if s.Set.Lone || len(s.Set.Class) == 0 && nearest == "" {
		return nil
	}
	data, err := json.Marshal(keepClass(s.Set.Class, s.Root()))
	if err != nil {
		return err
	}
	return user.WritePrivate(own, data)
}

func (s *Store) recallClass() []testset.Student {
	_, nearest := user.ClassFiles(s.Set.UUID, s.Root())
	if nearest == "" {
		return nil
	}
	var kept []keptStudent
	data, _ := disk.ReadFile(nearest)
	_ = json.Unmarshal(data, &kept) // a damaged list is no class; the programs are where they were
	return classOf(kept, s.Root())
}
