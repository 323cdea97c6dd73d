package solver_test

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"rockpool/model"
	"rockpool/solver"
	"rockpool/solver/escape"
	"rockpool/solver/shark"
)

type workload struct {
	puzzle *solver.Puzzle
	name   string
	draw   solver.Recipe
}

func scattered(p *solver.Puzzle, name string, densities solver.Densities) workload {
	return workload{puzzle: p, name: name, draw: func(rng *rand.Rand, size model.Size) model.Board {
		return solver.Scattered(p.Spec, rng, size, densities)
	}}
}

func family(p *solver.Puzzle, id string) workload {
	at := slices.IndexFunc(p.Families, func(f solver.Family) bool { return f.ID == id })
	return workload{puzzle: p, name: id, draw: p.Families[at].Make}
}

var workloads = []workload{
	scattered(shark.Puzzle, "sparse", solver.Densities{'1': 3, '2': 2, '3': 2, '4': 1, '5': 1, '6': 1}),
	family(shark.Puzzle, "feast"),
	family(shark.Puzzle, "maze"),
	scattered(escape.Puzzle, "open", solver.Densities{'X': 10}),
	scattered(escape.Puzzle, "sparse", solver.Densities{'X': 5, '*': 1}),
	scattered(escape.Puzzle, "dense", solver.Densities{'X': 30, '*': 5}),
	family(escape.Puzzle, "caves"),
	family(escape.Puzzle, "maze"),
	family(escape.Puzzle, "spiral"),
}

// boards returns so many that the branch predictor cannot memorise them.
func (w workload) boards() []model.Board {
	rng := solver.NewRand(7, 0)
	boards := make([]model.Board, 200)
	for i := range boards {
		boards[i] = w.draw(rng, w.puzzle.Largest())
	}
	return boards
}

// rivals are the baseline and any programs named PUZZLE-* in the folder that
// ROCKPOOL_PEERS names, which must speak as testdata/harness.cpp does.
func rivals(b *testing.B, p *solver.Puzzle) []string {
	baseline := filepath.Join(b.TempDir(), p.ID+"-baseline")
	compile := exec.Command("g++", "-O2", "-o", baseline, "testdata/harness.cpp", p.ID+"/testdata/baseline.cpp")
	if out, err := compile.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	peers, _ := filepath.Glob(filepath.Join(os.Getenv("ROCKPOOL_PEERS"), p.ID+"-*"))
	return append(peers, baseline)
}

func timeRival(b *testing.B, program string, boards []model.Board, rounds, wantSum int) (nanoseconds float64) {
	input := bytes.NewBufferString(fmt.Sprintln(len(boards)))
	for _, board := range boards {
		fmt.Fprintln(input, board.Rows, board.Cols, board.Symbols())
	}
	cmd := exec.Command(program, strconv.Itoa(rounds))
	cmd.Stdin = input
	out, err := cmd.Output()
	var sum int
	_, scanErr := fmt.Sscan(string(out), &sum, &nanoseconds)
	if err != nil || scanErr != nil || sum != wantSum {
		b.Fatalf("%s: %v, %v; its answers add up to %d, not %d", program, err, scanErr, sum, wantSum)
	}
	return nanoseconds
}

// BenchmarkSolve reports how many times as fast as each C++ program the engine is.
// They take turns, and each counts with its best turn.
func BenchmarkSolve(b *testing.B) {
	const turns, rounds = 7, 5
	for _, w := range workloads {
		b.Run(w.puzzle.ID+"/"+w.name, func(b *testing.B) {
			boards := w.boards()
			programs := rivals(b, w.puzzle)
			var engineTimes []float64
			times := map[string][]float64{}
			for range turns {
				began := time.Now()
				sum := 0
				for range rounds {
					for _, board := range boards {
						sum += int(w.puzzle.Engine(board))
					}
				}
				engineTimes = append(engineTimes, float64(time.Since(began))/rounds/float64(len(boards)))
				for _, program := range programs {
					times[program] = append(times[program], timeRival(b, program, boards, rounds, sum/rounds))
				}
			}
			b.ReportMetric(slices.Min(engineTimes), "ns/op")
			for _, program := range programs {
				unit := "x" + strings.TrimPrefix(filepath.Base(program), w.puzzle.ID)
				b.ReportMetric(slices.Min(times[program])/slices.Min(engineTimes), unit)
			}
		})
	}
}

// BenchmarkWhatIf reports the whole map's time over the cell count times one solve.
func BenchmarkWhatIf(b *testing.B) {
	for _, w := range workloads {
		b.Run(w.puzzle.ID+"/"+w.name, func(b *testing.B) {
			var whole, solves time.Duration
			boards := w.boards()[:12]
			for i, board := range boards {
				began := time.Now()
				symbol := w.puzzle.Tiles[i%len(w.puzzle.Tiles)].Symbol
				w.puzzle.WhatIf(context.Background(), board.Input(), 0, symbol, model.Cell{}, nil)
				whole += time.Since(began)
				began = time.Now()
				for range board.Area() {
					w.puzzle.Engine(board)
				}
				solves += time.Since(began)
			}
			b.ReportMetric(float64(whole)/float64(len(boards)), "ns/op")
			b.ReportMetric(float64(whole)/float64(solves), "of-cells×solve")
		})
	}
}

// BenchmarkGoals reports the time of all a puzzle's own mistakes and situations on one board, and in solves.
func BenchmarkGoals(b *testing.B) {
	for _, w := range workloads {
		b.Run(w.puzzle.ID+"/"+w.name, func(b *testing.B) {
			var goals, solves time.Duration
			boards := w.boards()
			for _, board := range boards {
				began := time.Now()
				answer := w.puzzle.Engine(board)
				solves += time.Since(began)
				began = time.Now()
				for _, m := range w.puzzle.Mistakes {
					m.Run(board, false)
				}
				for _, s := range w.puzzle.Situations {
					s.Holds(board, answer)
				}
				goals += time.Since(began)
			}
			b.ReportMetric(float64(goals)/float64(len(boards)), "ns/op")
			b.ReportMetric(float64(goals)/float64(solves), "solves")
		})
	}
}
