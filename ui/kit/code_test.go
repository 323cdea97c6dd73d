package kit

import (
	"strings"
	"testing"
)

func TestAChangeIsMarkedInBothLinesAndStaysInView(t *testing.T) {
	lead := strings.Repeat("가;", 60)
	was, is := Change(lead+"a <= b;", lead+"a < b;", len(lead)+2, len(lead)+3)
	if was.Mark != "<=" || is.Mark != "<" || was.After != is.After {
		t.Errorf("got %+v and %+v", was, is)
	}
	if cut := is.within(40); len([]rune(cut.Before)) > 20 || cut.Before != was.within(40).Before {
		t.Errorf("got %+v", cut)
	}
	if was, _ := Change("x;", "much longer;", 5, 6); was.Before+was.Mark+was.After != "x;" {
		t.Errorf("got %+v", was)
	}
}
