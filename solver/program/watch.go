package program

import (
	"context"
	"time"

	"rockpool/model"
)

// watched is the processes of a run.
type watched interface {
	// measure returns the most that they have been seen to use.
	measure(thorough bool) usage
	isIdle() bool
}

// watch returns when a run has ended or the context is done, which it brings about at a limit.
// Most runs are short, so at first it looks often, and only at the first process. It looks
// seldom at a tree that is not getting on, so as not to take the core that it may be waiting for.
//
// The clock counts only while the tree is idle. A program that waits for a core is not,
// so no load on the machine can bring a timeout.
func watch(ctx context.Context, stop context.CancelCauseFunc, t watched, j job, ended <-chan struct{}) {
	const usualPause, longestPause = 16 * time.Millisecond, 128 * time.Millisecond
	var before usage
	var idle time.Duration
	for pause := time.Millisecond; ; pause = min(2*pause, longestPause) {
		thorough := pause >= usualPause
		used := t.measure(thorough)
		if used.time > before.time {
			pause = min(pause, usualPause)
		} else if thorough && t.isIdle() {
			idle += pause // and no more, though this goroutine may have been held up
		}
		before = used
		switch {
		case used.memory > j.memoryLimit():
			stop(stoppedAt(OverMemory))
		case used.time > j.limits.Time:
			stop(stoppedAt(OverTime))
		case idle > j.mostIdle:
			stop(breach{ending: OverTime, Message: model.Say("judge.idle", decimal(j.mostIdle.Seconds()))})
		}
		select {
		case <-time.After(pause):
			continue
		case <-ended:
		case <-ctx.Done():
		}
		if thorough {
			t.measure(true) // for children that nobody waited for
		}
		return
	}
}
