package export

import (
	"fmt"
	"math"
	"time"

	"rockpool/model"
)

// ErrOverLimits says that the judge, as installed, would refuse the problem. RaisedLimits overrides it.
var ErrOverLimits = model.Say("export.limits")

// What Hydro takes as installed.
const (
	hydroMostCases = 100
	hydroMostTime  = 60 * time.Second // the sum of every case's limit
	hydroMostMiB   = 512
	hydroMostFiles = 99 // in one problem, from anyone but an administrator
	hydroJavaRate  = 2  // times the limit, which counts towards hydroMostTime
)

func (p *plan) summedTime(count int) time.Duration { return p.TimeLimit * time.Duration(count) }

// withinHydroLimits names every setting that is too low, and what would fit as they are.
// The count is of the cases as listed, where one may stand in several subtasks.
func (p *plan) withinHydroLimits(count int) error {
	var settings []model.Text
	need := func(setting string, value int, unit string) {
		settings = append(settings, model.Text(fmt.Sprintf("%s: %d%s", setting, value, unit)))
	}
	if count > hydroMostCases {
		need("testcases_max", count, "")
	}
	if p.summedTime(count) > hydroMostTime {
		need("total_time_limit", int(math.Ceil(hydroJavaRate*p.summedTime(count).Seconds())), "")
	}
	if p.MemoryMiB > hydroMostMiB {
		need("memoryMax", p.MemoryMiB, "m")
	}
	if settings == nil {
		return nil
	}
	return model.Say(ErrOverLimits.Code, model.Text("Hydro"), p.whatFitsHydro(count), model.List(settings))
}

func (p *plan) whatFitsHydro(count int) model.Message {
	if p.MemoryMiB > hydroMostMiB {
		return model.Nums("export.fits.memory", hydroMostMiB)
	}
	atThisLimit := min(hydroMostCases, int(hydroMostTime/p.TimeLimit))
	most := min(hydroMostCases, count)
	if atThisLimit >= most {
		return model.Nums("export.fits.cases", most)
	}
	shorterLimit := int(hydroMostTime.Milliseconds()) / most
	return model.Nums("export.fits.time", atThisLimit, int(p.TimeLimit.Milliseconds()), most, shorterLimit)
}

// hydroTimeRates gives Java as much of its extra time as fits. With more, no Java program is judged.
func (p *plan) hydroTimeRates(count int) map[string]float64 {
	const steps = 4 // quarters add up exactly in floating point
	rate := float64(steps*hydroMostTime/p.summedTime(count)) / steps
	if rate >= hydroJavaRate {
		return nil
	}
	p.notice(model.Say("export.hydro.java", model.Text(fmt.Sprint(rate)), model.Int(hydroJavaRate)))
	return map[string]float64{"java": rate}
}
