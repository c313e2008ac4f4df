package index

import (
	"slices"
	"strings"
)

// How much each way of matching is worth, beside the word as it was typed.
const (
	worthOfOtherForm = 0.9
	worthOfSynonym   = 0.8
	worthOfTypo      = 0.7
	// A word that the books do use is less likely to be a slip.
	worthOfUnlikelyTypo = 0.14
)

// match is how well one word of the query fits one document.
type match struct {
	// strength and share run from 0 to 1, as in a posting.
	strength, share float32
}

// matcher matches words against several indexes, whose documents it numbers in a row.
type matcher struct {
	indexes []*Index
	docs    int
	// found holds the words of the indexes that matched, to be highlighted.
	found   map[string]bool
	scratch []match
}

// collect notes the documents that hold a word, given the worth of each indexed
// word with that prefix. It returns the strongest posting that it met.
func (m *matcher) collect(matches []match, prefix string, weakest byte, worthOf func(word string) float32) (strongest byte) {
	rest := matches
	for _, x := range m.indexes {
		own := rest[:len(x.Docs)]
		rest = rest[len(x.Docs):]
		from, to := x.withPrefix(prefix)
		for i := from; i < to; i++ {
			worth := worthOf(x.words[i])
			if worth == 0 {
				continue
			}
			used := false
			for r := (reader{rest: x.postings[i]}); r.rest != ""; r.rest = r.rest[2:] {
				doc := r.number()
				if len(r.rest) < 2 || doc >= len(own) {
					break
				}
				if strength := r.rest[0]; strength >= weakest {
					used, strongest = true, max(strongest, strength)
					own[doc].raise(match{worth * float32(strength) / strengthOfTitle, worth * float32(r.rest[1]) / wholeName})
				}
			}
			if used {
				m.found[x.words[i]] = true
			}
		}
	}
	return strongest
}

func (m *match) raise(other match) {
	if other.strength > m.strength {
		m.strength = other.strength
	}
	if other.share > m.share {
		m.share = other.share
	}
}

// forms matches a word's plural and other forms, and if asked, words that start with it.
func (m *matcher) forms(matches []match, word string, unfinished bool) (strongest byte) {
	root := stem(word)
	const longestEnding = len("uring")
	shared := word[:min(len(word), max(len(root)-2, 2))]
	return m.collect(matches, shared, 0, func(other string) float32 {
		switch {
		case other == word:
			return 1
		case len(other) <= len(root)+longestEnding && stem(other) == root:
			return worthOfOtherForm
		case unfinished && strings.HasPrefix(other, word):
			return 0.4 + 0.45*float32(len(word))/float32(len(other))
		}
		return 0
	})
}

// word matches one word of the query in every way.
func (m *matcher) word(word string, last bool) []match {
	matches := make([]match, m.docs)
	isNumber := strings.Trim(word, "0123456789") == ""
	strongest := m.forms(matches, word, last || len(word) >= 3 && !isNumber)
	switch {
	case isNumber:
	case strongest == 0 && len(word) >= 3:
		m.typos(matches, word, last, worthOfTypo, 0)
	case strongest < strengthOfAlias && len(word) >= 5:
		m.typos(matches, word, false, worthOfUnlikelyTypo, strengthOfAlias)
	}
	return matches
}

func (m *matcher) typos(matches []match, word string, unfinished bool, worth float32, weakest byte) {
	root := stem(word)
	m.collect(matches, "", weakest, func(other string) float32 {
		// One slip leaves one of the first two letters near its place.
		if len(other) < 3 || other[0] != word[0] && other[1] != word[1] && other[0] != word[1] && other[1] != word[0] {
			return 0
		}
		switch {
		case withinEdits(word, other, 1):
			return worth
		case len(root) >= 5 && withinEdits(root, other[:min(len(other), len(root))], 1) && withinEdits(root, stem(other), 1):
			return worth * worthOfOtherForm
		case len(word) >= 8 && withinEdits(word, other, 2),
			unfinished && len(word) >= 4 && len(other) > len(word) && withinEdits(word, other[:len(word)], 1):
			return worth * 0.6
		}
		return 0
	})
}

// reword lets documents that hold all of phrase stand for some words of the query.
func (m *matcher) reword(query [][]match, phrase []string, worth float32, unfinished bool) {
	if m.scratch == nil {
		m.scratch = make([]match, 2*m.docs)
	}
	together, matches := m.scratch[:m.docs], m.scratch[m.docs:]
	clear(together)
	if m.forms(together, phrase[0], unfinished) == 0 {
		return
	}
	for _, word := range phrase[1:] {
		clear(matches)
		m.forms(matches, word, unfinished)
		for doc, found := range together {
			if found.strength > 0 {
				together[doc] = match{min(found.strength, matches[doc].strength), found.share + matches[doc].share}
			}
		}
	}
	for doc, found := range together {
		if found.strength > 0 {
			for _, matches := range query {
				matches[doc].raise(match{worth * found.strength, worth * found.share / float32(len(query))})
			}
		}
	}
}

// query returns how well each word fits each document.
func (m *matcher) query(words []string) [][]match {
	query := make([][]match, len(words))
	for i, word := range words {
		query[i] = m.word(word, i == len(words)-1)
		// "mini gun" is also "minigun".
		if i > 0 {
			m.reword(query[i-1:i+1], []string{words[i-1] + word}, worthOfOtherForm, i == len(words)-1)
		}
	}
	stems := make([]string, len(words))
	for i, word := range words {
		stems[i] = stem(word)
	}
	for _, x := range m.indexes {
		for _, group := range x.synonyms {
			m.synonyms(query, stems, group)
		}
	}
	return query
}

func (m *matcher) synonyms(query [][]match, stems []string, group [][]string) {
	for typed, phrase := range group {
		for at := 0; at+len(phrase) <= len(stems); at++ {
			if stems[at][0] != phrase[0][0] || !slices.EqualFunc(stems[at:at+len(phrase)], phrase, func(root, word string) bool { return root == stem(word) }) {
				continue
			}
			for i, other := range group {
				if i != typed {
					m.reword(query[at:at+len(phrase)], other, worthOfSynonym, false)
				}
			}
		}
	}
}
