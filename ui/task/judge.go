package task

import (
	"context"
	"fmt"
	"strings"
	"time"

	"rockpool/model"
	"rockpool/solver/judge"
	"rockpool/solver/program"
	"rockpool/storage/user"
)

// Builder builds with the user's own commands, where the settings give any.
func Builder(settings user.Settings) program.Builder {
	b := program.Builder{Files: user.ProgramFiles{}, Toolchains: map[string]program.Toolchain{}}
	for language, toolchain := range settings.Toolchains {
		b.Toolchains[language] = program.Toolchain(toolchain)
	}
	return b
}

// Build builds a solution with the settings as they are on the disk now.
func Build(ctx context.Context, path string) (*program.Program, error) {
	settings, err := user.LoadSettings()
	if err != nil {
		return nil, err
	}
	return Builder(settings).Build(ctx, path)
}

// Stamp returns a text that changes with anything that a solution is made from, and the
// files among those things. The text is empty if they cannot be read.
func Stamp(path string) (stamp string, files []string) {
	settings, err := user.LoadSettings()
	if err != nil {
		return "", []string{path}
	}
	stamp, files, _ = Builder(settings).Stamp(path)
	return stamp, files
}

// Usage words a run's time and peak memory.
func Usage(r judge.Result) string {
	return fmt.Sprintf("%d ms, %.1f MiB", r.Time.Milliseconds(), float64(r.Memory)/(1<<20))
}

// ParseTimeLimit reads a duration such as 500ms, or a number of seconds. No text gives zero.
func ParseTimeLimit(written string) (time.Duration, error) {
	written = strings.NewReplacer(" ", "", "초", "s").Replace(written)
	if written == "" {
		return 0, nil
	}
	limit, err := time.ParseDuration(written)
	if err != nil {
		limit, err = time.ParseDuration(written + "s")
	}
	if err != nil || limit < time.Millisecond {
		return 0, model.Say("judge.limit", model.Excerpt(written))
	}
	return limit, nil
}
