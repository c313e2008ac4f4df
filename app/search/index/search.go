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

	// A rank holds a score above a position, so sorting needs no callback.
	const positionBits = 24
	var ranks []int
	var docs []*Doc
	number := 0
	for _, x := range indexes {
		for i := range x.Docs {
			doc := &x.Docs[i]
			if points := score(query, weights, number, doc); points > 0 && wanted(doc) {
				ranks, docs = append(ranks, -int(points*1e6)<<positionBits|len(docs)), append(docs, doc)
			}
			number++
		}
	}
	slices.Sort(ranks)
	results := Results{make([]*Doc, 0, len(ranks)), m.found}
	for _, rank := range ranks {
		// Matches far weaker than the best are noise.
		const faintest = 25
		if rank>>positionBits*faintest > ranks[0]>>positionBits {
			break
		}
		results.Docs = append(results.Docs, docs[rank&(1<<positionBits-1)])
	}
	return results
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
	points := strength * held * (1 + named*named)
	if doc.Minor {
		points *= 0.6
	}
	return points
}
