package search

import "math/rand/v2"

// habits choose among the kinds of edit, preferring those that have gained lately.
type habits struct {
	gains, tries []float64 // by kind
	total        float64
}

// choose gives each kind a chance in proportion to its gains for each try.
func (h *habits) choose(rng *rand.Rand, kinds int) int {
	for len(h.tries) < kinds {
		h.gains = append(h.gains, 0)
		h.tries = append(h.tries, 0)
	}
	sum := 0.0
	for kind := range kinds {
		sum += h.promise(kind)
	}
	left := sum * rng.Float64()
	for kind := range kinds {
		left -= h.promise(kind)
		if left <= 0 {
			return kind
		}
	}
	return 0
}

// promise starts hopeful, so that no kind is dropped untried.
func (h *habits) promise(kind int) float64 {
	const hopedGain, hopedTries = 0.5, 10
	return (h.gains[kind] + hopedGain) / (h.tries[kind] + hopedTries)
}

// learn notes a try. The past fades, as what gains changes when a board improves.
func (h *habits) learn(kind int, gained bool) {
	const memory = 20_000
	h.tries[kind]++
	if gained {
		h.gains[kind]++
	}
	h.total++
	if h.total >= memory {
		h.total /= 2
		for kind := range h.tries {
			h.gains[kind] /= 2
			h.tries[kind] /= 2
		}
	}
}
