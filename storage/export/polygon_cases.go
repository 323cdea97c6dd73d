package export

import (
	"fmt"
	"slices"

	"rockpool/model"
	"rockpool/model/testset"
)

type polygonTests struct {
	Name         string         `xml:"name,attr"`
	Milliseconds int64          `xml:"time-limit"`
	Bytes        int64          `xml:"memory-limit"`
	Count        int            `xml:"test-count"`
	Inputs       string         `xml:"input-path-pattern"`
	Answers      string         `xml:"answer-path-pattern"`
	Tests        []polygonTest  `xml:"tests>test"`
	Groups       *polygonGroups `xml:"groups"`
}

type polygonGroups struct {
	Groups []polygonGroup `xml:"group"`
}

type polygonGroup struct {
	Name           string        `xml:"name,attr"`
	PointsPolicy   string        `xml:"points-policy,attr"`
	FeedbackPolicy string        `xml:"feedback-policy,attr"`
	Points         int           `xml:"points,attr,omitempty"`
	Needs          *polygonNeeds `xml:"dependencies"`
}

type polygonNeeds struct {
	Groups []polygonNeed `xml:"dependency"`
}

type polygonNeed struct {
	Name string `xml:"group,attr"`
}

type polygonTest struct {
	Method      string `xml:"method,attr"`
	Sample      bool   `xml:"sample,attr,omitempty"`
	Group       string `xml:"group,attr,omitempty"`
	Points      int    `xml:"points,attr,omitempty"`
	Description string `xml:"description,attr,omitempty"`
}

func (p *plan) addPolygonTests() polygonTests {
	cases, listed, groups := p.polygonListing()
	pattern := fmt.Sprintf("tests/%%0%dd", len(padded(1, len(cases), 2)))
	for i, c := range cases {
		input := fmt.Sprintf(pattern, i+1)
		p.addCase(c, input, input+".a")
	}
	return polygonTests{
		Name: "tests", Milliseconds: p.TimeLimit.Milliseconds(), Bytes: int64(p.MemoryMiB) << 20,
		Count: len(cases), Inputs: pattern, Answers: pattern + ".a", Tests: listed, Groups: groups,
	}
}

// polygonListing makes a copy of a case that subtasks share, unless a dependency can say so: a test has one group.
func (p *plan) polygonListing() (cases []*testset.Case, tests []polygonTest, groups *polygonGroups) {
	list := func(c *testset.Case, group string) {
		test := polygonTest{Method: "manual", Sample: c.Sample, Group: group}
		if !c.Sample { // a converter would put the note where DOMjudge shows it to the teams
			test.Description = oneLine(c.Note)
		}
		cases = append(cases, c)
		tests = append(tests, test)
	}
	if p.subtasks == nil {
		for _, c := range p.Cases {
			list(c, c.Group)
		}
		return cases, tests, polygonGroupsOf(p.Cases)
	}
	p.notice(model.Say("export.polygon.scoring"))
	parts := p.subtasks
	if samples, _ := split(p.Cases); samples != nil {
		parts = slices.Concat([]subtask{{id: samplesGroup, rest: samples}}, parts)
	}
	groups = new(polygonGroups)
	for _, t := range parts {
		for _, c := range t.rest {
			list(c, t.id)
		}
		tests[len(tests)-1].Points = t.points // a group is worth the sum of its tests
		groups.Groups = append(groups.Groups, p.polygonGroupOf(t))
	}
	return cases, tests, groups
}

func (p *plan) polygonGroupOf(t subtask) polygonGroup {
	group := allOrNothing(t.id)
	group.Points = t.points
	if t.needs != nil {
		group.Needs = new(polygonNeeds)
	}
	for _, at := range t.needs {
		group.Needs.Groups = append(group.Needs.Groups, polygonNeed{Name: p.subtasks[at].id})
	}
	return group
}

func allOrNothing(name string) polygonGroup {
	return polygonGroup{Name: name, PointsPolicy: "complete-group", FeedbackPolicy: "icpc"}
}

// polygonGroupsOf declares the groups, as importers ignore a test's group that is not declared.
func polygonGroupsOf(cases []*testset.Case) *polygonGroups {
	if !hasGroups(cases) {
		return nil
	}
	var declared []polygonGroup
	for _, group := range grouped(cases, true) {
		if name := group[0].Group; name != "" {
			declared = append(declared, allOrNothing(name))
		}
	}
	return &polygonGroups{Groups: declared}
}
