package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"rockpool/solver"
	"rockpool/solver/escape"
	"rockpool/solver/shark"
	"rockpool/storage/storagetest"
	"rockpool/ui/text"
)

var bothPuzzles = solver.Puzzles{shark.Puzzle, escape.Puzzle}

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"rockpool": runAsRockpool}) }

func runAsRockpool() {
	program := Program{Puzzles: bothPuzzles, Version: "1.2.3", In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	program.Window = func(path string) error {
		_, err := fmt.Printf("window on %q\n", path)
		return err
	}
	os.Exit(program.Run(context.Background(), os.Args))
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Setup: func(env *testscript.Env) error {
			for _, name := range storagetest.HomeVariables {
				env.Setenv(name, filepath.Join(env.WorkDir, ".home"))
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "write": write},
	})
}

// exits runs "exits CODES ARGUMENT...", and fails on an exit code that is not among the digits,
// or an unworded message.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec("rockpool", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
		err = nil
	}
	ts.Check(err)
	said := ts.ReadFile("stdout") + ts.ReadFile("stderr")
	if !slices.Contains(strings.Split(args[0], ""), strconv.Itoa(code)) || strings.Contains(said, text.Missing) {
		ts.Fatalf("exit code %d, saying: %s", code, said)
	}
}

// write runs "write FILE TEXT", where the text has Go's escapes.
func write(ts *testscript.TestScript, _ bool, args []string) {
	content, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	ts.Check(os.MkdirAll(filepath.Dir(ts.MkAbs(args[0])), 0o777))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(content), 0o666))
}

func TestInterruptEndsTheWaitForInput(t *testing.T) {
	silent, keyboard := io.Pipe()
	defer func() { _ = keyboard.Close() }()
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	var said strings.Builder
	program := Program{Puzzles: bothPuzzles, In: silent, Out: &said, Err: &said}
	code := program.Run(ctx, []string{"rockpool", "solve"})
	if code != exitTrouble || said.String() != "rockpool: interrupted\n" {
		t.Errorf("exit code %d, saying: %s", code, &said)
	}
}

func TestValidateCorpus(t *testing.T) {
	corpus := os.Getenv("ROCKPOOL_CORPUS")
	if corpus == "" {
		t.Skip("ROCKPOOL_CORPUS is not set")
	}
	validate := func(path string) (int, string) {
		var said strings.Builder
		program := Program{Puzzles: bothPuzzles, Out: &said, Err: &said}
		return program.Run(t.Context(), []string{"rockpool", "validate", filepath.Join(corpus, path)}), said.String()
	}
	for _, p := range bothPuzzles {
		for _, part := range []string{"samples", "public", "notes-expected"} {
			if code, said := validate(part + "/" + p.ID); code != exitWell {
				t.Error(said)
			}
		}
		for form, name := range map[string]string{
			"blank-rows": "blank line", "crlf": "CRLF", "indented": "leading space",
			"no-break-spaces": "no-break space", "no-final-newline": "missing final newline",
			"no-header": "missing header", "tabs": ": tab", "title": "title line",
			"trailing-spaces": "trailing space", "utf16-powershell": "UTF-16", "utf8-bom": "BOM",
		} {
			code, said := validate("saved-forms/" + p.ID + "/" + form + ".in")
			if code != exitFindings || !strings.Contains(said, name) {
				t.Errorf("%s %s: exit code %d, saying: %s", p.ID, form, code, said)
			}
		}
	}
}
