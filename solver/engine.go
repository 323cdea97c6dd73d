package solver

import (
	"context"

	"rockpool/model"
	"rockpool/model/format"
)

// Engine scores a valid board at once, and never fails. It must not keep the board. Searches
// check nothing before they call it, so if its puzzle has rules beyond sizes and unique tiles,
// it must itself return Unscored for a board that breaks one.
type Engine func(model.Board) model.Score

// Answers makes the engine a puzzle's reference.
func (e Engine) Answers(spec *format.Spec) *Answers {
	return NewAnswers(engineOracle{engine: e, spec: spec})
}

type engineOracle struct {
	engine Engine
	spec   *format.Spec
}

func (o engineOracle) Solve(_ context.Context, in model.Input) (model.Answer, error) {
	return o.spec.AnswerFor(o.engine(in.First())), nil
}

func (o engineOracle) Key() string { return "" }

// Scorer returns what a search calls for each board that it tries: the engine, which
// allocates nothing, or else the reference. The board must have an allowed size and each
// unique tile once. It is Unscored if it breaks any other rule, or gets no answer.
func (p *Puzzle) Scorer(ctx context.Context) func(model.Board) model.Score {
	if p.Engine != nil {
		return p.Engine
	}
	return func(b model.Board) model.Score {
		if !p.Valid(b) {
			return model.Unscored
		}
		return p.Score(ctx, b.Input())
	}
}

// Score tries a valid input. It is Unscored if none comes, or if the answer breaks a rule.
func (p *Puzzle) Score(ctx context.Context, in model.Input) model.Score {
	result := p.Answers.Try(ctx, in)
	if result.State != Known || len(p.CheckAnswer(in, result.Answer)) > 0 {
		return model.Unscored
	}
	return max(result.Answer.Score(), model.Unscored+1) // so that every answer beats none
}
