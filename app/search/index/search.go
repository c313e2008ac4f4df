package index

import (
	"math"
	"slices"
)

// Limits on a query. What is past them is not searched for.
const (
	MaxWords      = 8
	MaxWordLength = 40 // bytes
)

// Results are the documents that fit a query, best first.
type Results struct {
	Docs  []*Doc
	found map[string]bool
	// sought counts the words of the query.
	sought int
}

// Search looks through several indexes at once. On equal scores the earlier
// index wins. Documents that wanted refuses are left out.
func Search(text string, wanted func(*Doc) bool, indexes ...*Index) Results {
	words := meaningful(appendWords(nil, text))
	words = words[:min(len(words), MaxWords)]
	for i, word := range words {
		words[i] = word[:min(len(word), MaxWordLength)]
	}
	m := matcher{indexes: indexes, found: map[string]bool{}}
	for _, x := range indexes {
		m.docs += len(x.Docs)
	}
	query := m.query(words)
	weights := rarities(query)

	// A rank holds a score above a document's number, so sorting needs no callback.
	const numberBits = 24
	ranks, number, best := make([]int, 0, m.docs), 0, float32(0)
	for _, x := range indexes {
		for i := range x.Docs {
			doc := &x.Docs[i]
			if points := score(query, weights, number, doc); points > 0 && points >= best*faintest && wanted(doc) {
				ranks, best = append(ranks, -int(points*rankScale)<<numberBits|number), max(best, points)
			}
			number++
		}
	}
	ranks = slices.DeleteFunc(ranks, func(rank int) bool { return -(rank >> numberBits) < int(best*faintest*rankScale) })
	slices.Sort(ranks)
	results := Results{make([]*Doc, len(ranks)), m.found, len(words)}
	for i, rank := range ranks {
		results.Docs[i] = m.doc(rank & (1<<numberBits - 1))
	}
	return results
}

const (
	// faintest is the share of the best score under which a match is noise.
	faintest  = 0.04
	rankScale = 1e6
)

func (m *matcher) doc(number int) *Doc {
	at := 0
	for ; number >= len(m.indexes[at].Docs); at++ {
		number -= len(m.indexes[at].Docs)
	}
	return &m.indexes[at].Docs[number]
}

// rarities weighs the words of a query, adding up to 1: the fewer documents hold
// a word, the more it says. A word that none holds says nothing.
func rarities(query [][]match) []float32 {
	weights, total := make([]float32, len(query)), float32(0)
	for i, matches := range query {
		holders := 0
		for _, found := range matches {
			if found.strength > 0 {
				holders++
			}
		}
		if holders > 0 {
			weights[i] = float32(math.Log(2 + float64(len(matches))/float64(holders)))
			total += weights[i]
		}
	}
	for i := range weights {
		if weights[i] > 0 {
			weights[i] /= total
		}
	}
	return weights
}

// score favours documents that hold every word, and above all those whose whole name was typed.
func score(query [][]match, weights []float32, number int, doc *Doc) float32 {
	var strength, held, named float32
	for i, matches := range query {
		if found := matches[number]; found.strength > 0 {
			strength += weights[i] * found.strength
			held += weights[i]
			named += found.share
		}
	}
	if held == 0 {
		return 0
	}
	named = min(named, 1)
	points := strength * held * held * (1 + named*named)
	if doc.Minor {
		points *= 0.6
	}
	return points
}
