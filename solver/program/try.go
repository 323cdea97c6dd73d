package program

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"
)

// errLost says that a standby did not see a run through, through no known fault of the program.
var errLost = errors.New("the standby is lost")

// longestWait is how long standbys are kept after the last run.
const longestWait = 30 * time.Second

// standbys are a batch's copies of its program that have started, and wait for an input.
type standbys struct {
	building sync.Mutex
	launch   *launch

	mu      sync.Mutex
	free    []*standby
	runs    int
	lost    int         // standbys that could not go on, though no limit was reached
	unusual int         // runs that had to be made again in a process of their own
	expiry  *time.Timer // a reference's batch lasts for as long as its puzzle is open
}

// seldom reports whether the quicker way still pays, after so many setbacks.
func (s *standbys) seldom(setbacks int) bool { return setbacks < 3+s.runs/8 }

// Try is Call for a search: as quick as this system allows, and with the same result for a
// program that keeps to its standard streams. Its time leaves out the program's start, and its
// memory may be that of a recent run. Whatever is shown or stored comes from Call.
func (b *Batch) Try(ctx context.Context, call Call) (Result, error) {
	const longestOrder = 1<<16 - 1
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	if len(call.Order) > longestOrder {
		return b.Call(ctx, call)
	}
	r, err := b.tryStandby(ctx, call)
	if err != nil {
		return b.Call(ctx, call)
	}
	return r, nil
}

func (b *Batch) tryStandby(ctx context.Context, call Call) (Result, error) {
	pool := &b.standbys
	s, pays, mayRewind := pool.take()
	if !pays {
		return Result{}, errLost
	}
	var r Result
	var err error
	if s != nil && !slices.Equal(s.arguments, call.Arguments) {
		s.close()
		s.spoilt = true
		err = errLost
	}
	if s == nil {
		s, err = b.startStandby(ctx, call.Arguments)
	}
	unusual := false
	if err == nil {
		r, unusual, err = s.run(ctx, call.within(b.job()), call, mayRewind)
	}
	if unusual {
		r, _, err = s.run(ctx, call.within(b.job()), call, false)
	}
	pool.put(s, ctx.Err() == nil && (err != nil || s.spoilt), unusual)
	return r, err
}

func (s *standbys) take() (free *standby, pays, mayRewind bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.seldom(s.lost) {
		return nil, false, false
	}
	if last := len(s.free) - 1; last >= 0 {
		free = s.free[last]
		s.free = s.free[:last]
	}
	return free, true, s.seldom(s.unusual)
}

func (s *standbys) put(used *standby, lost, unusual bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.runs++
	if lost {
		s.lost++
	}
	if unusual {
		s.unusual++
	}
	if used == nil || used.closed {
		return
	}
	s.free = append(s.free, used)
	if s.expiry == nil {
		s.expiry = time.AfterFunc(longestWait, s.close)
	}
	s.expiry.Reset(longestWait)
}

// close ends those that are waiting.
func (s *standbys) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, free := range s.free {
		free.close()
	}
	s.free = nil
	if s.expiry != nil {
		s.expiry.Stop()
	}
}
