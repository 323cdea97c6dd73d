package terrain

import (
	"testing"

	"rockpool/model"
)

func TestEveryCourseCanBeLaidAtEverySize(t *testing.T) {
	var layouts Layouts
	sides := []int{1, 2, 3, 4, 7, 12, 31}
	for i := range len(sides) * len(sides) {
		size := model.Size{Rows: sides[i/len(sides)], Cols: sides[i%len(sides)]}
		for course := range Courses {
			l := layouts.Get(Order{Course: course, Framed: i%2 == 0, Size: size, Variant: uint64(i)})
			if len(l.Steps) != size.Area() || len(l.Tips) < 2 || l.Steps[size.Index(l.Tips[0][0])] != 0 {
				t.Fatalf("course %d at %v: %v", course, size, l)
			}
			for _, tip := range l.Tips {
				if l.Steps[size.Index(tip[0])] < 0 {
					t.Errorf("course %d at %v: the end at %v cannot be reached", course, size, tip[0])
				}
			}
		}
	}
}

// A snake along the rows fills half a board, and no corridor more than two thirds.
func TestCorridorsAreLongAndEndWhereTheyShould(t *testing.T) {
	var layouts Layouts
	for _, size := range []model.Size{{Rows: 40, Cols: 40}, {Rows: 33, Cols: 71}, {Rows: 90, Cols: 25}} {
		across := layouts.Get(Order{Course: CornerCorridor, Size: size})
		if across.Steps[0] != 0 || int(across.Steps[size.Area()-1]) < size.Area()*3/5 {
			t.Errorf("%v: %d steps from corner to corner", size, across.Steps[size.Area()-1])
		}
		out := layouts.Get(Order{Course: ExitCorridor, Size: size})
		for at, steps := range out.Steps {
			c := size.Cell(at)
			if steps > 0 && min(c.Row, c.Col, size.Rows-1-c.Row, size.Cols-1-c.Col) == 0 {
				t.Errorf("%v: a second exit at %v", size, c)
			}
		}
		if out.Tips[0][0].Row != 0 || out.Farthest < (size.Rows-2)*(size.Cols-2)*3/5 {
			t.Errorf("%v: %d steps to the exit at %v", size, out.Farthest, out.Tips[0][0])
		}
	}
}
