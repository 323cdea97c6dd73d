package program

import "context"

type yieldKey struct{}

// Yielding returns a context in which a fresh process gets only spare processor time, if it starts while
// the user is busy. A low priority alone still holds up each frame of the window by a few milliseconds.
func Yielding(ctx context.Context, userIsBusy func() bool) context.Context {
	return context.WithValue(ctx, yieldKey{}, userIsBusy)
}

func yieldIfAsked(ctx context.Context, pid int) {
	if userIsBusy, asked := ctx.Value(yieldKey{}).(func() bool); asked && userIsBusy() {
		takeSpareTime(pid)
	}
}
