package dialog

import (
	"testing"
	"time"
)

func TestTheCountdownWaitsAtHalfUntilTheSearchBegins(t *testing.T) {
	for underWay, want := range map[bool]time.Duration{false: time.Hour, true: 3 * time.Hour} {
		s := strengthener{underWay: underWay, began: time.Now().Add(-3 * time.Hour)}
		s.search.Budget = 2 * time.Hour
		s.waitForSearch()
		if spent := time.Since(s.began).Round(time.Hour); spent != want {
			t.Errorf("under way %v: %v is spent", underWay, spent)
		}
	}
}
