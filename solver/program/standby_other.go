//go:build !linux

package program

import "context"

// standby is for Linux alone. Elsewhere none starts, so every run goes the plain way.
type standby struct {
	arguments      []string
	closed, spoilt bool
}

type launch struct{}

func (*Batch) startStandby(context.Context, []string) (*standby, error) { return nil, errLost }

func (*standby) run(context.Context, job, Call, bool) (r Result, unusual bool, err error) {
	return Result{}, false, errLost
}

func (*standby) close() {}
