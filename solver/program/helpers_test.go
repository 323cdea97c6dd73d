package program_test

import (
	"path/filepath"
	"strings"
	"testing"

	"rockpool/solver/program"
	"rockpool/solver/program/programtest"
	"rockpool/storage/disk"
	"rockpool/storage/user"
)

func newBuilder(t testing.TB) program.Builder {
	programtest.OwnCache(t)
	return program.Builder{Files: user.ProgramFiles{}}
}

// write takes names and contents in turn, and returns the first file's path.
func write(t testing.TB, files ...string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "내 풀이 $HOME; 'x'")
	for i := 0; i < len(files); i += 2 {
		rewrite(t, filepath.Join(folder, files[i]), files[i+1])
	}
	return filepath.Join(folder, files[0])
}

func rewrite(t testing.TB, path, content string) {
	t.Helper()
	if err := disk.WriteFile(path, []byte(content)); err != nil {
		t.Fatal(err)
	}
}

func build(t testing.TB, b program.Builder, path string) *program.Program {
	t.Helper()
	p, err := b.Build(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func run(t *testing.T, p *program.Program, input string, limits program.Limits) program.Result {
	t.Helper()
	batch := p.NewBatch(limits)
	defer batch.Close()
	r, err := batch.Run(t.Context(), []byte(input))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func expectOutput(t *testing.T, p *program.Program, want string) {
	t.Helper()
	r := run(t, p, "2\n", programtest.Generous)
	if r.Ending != program.Succeeded || strings.TrimSpace(r.Output) != want {
		t.Errorf("got %+v, want %s", r, want)
	}
}
