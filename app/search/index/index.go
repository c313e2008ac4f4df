// Package index finds and ranks text. The build indexes the books with it, and
// the browser indexes the user's own things in the same way.
package index

import (
	"encoding/binary"
	"slices"
	"strings"
)

// Doc is one thing that can be found.
type Doc struct {
	// Path is its exact place in the site.
	Path  string
	Book  string
	Title string
	// Place says where it stands, such as its chapter.
	Place string
	Text  string
	// Table and ID name its row, if it is one. A row of a rollable table names that table.
	Table, ID string
	// Aliases are other names for it, and Keywords are words that count as its
	// Place does. Both are indexed, but not kept.
	Aliases  []string
	Keywords string
	// Minor ranks it under an equal match: a ruling comes after its rule.
	Minor bool
	// Lines are the rows of any tables in it. They count as its text does.
	Lines []Line
}

// Line is a row of a table, which a result can lead straight to.
type Line struct{ Anchor, Text string }

// Synonyms are phrases that mean the same, such as "DR" and "damage resistance".
type Synonyms []string

// Index is a sorted list of words, and the documents that hold each.
type Index struct {
	Docs     []Doc
	words    []string
	postings []string
	// synonyms holds groups of phrases, each as its words.
	synonyms [][][]string
}

// A posting is a document's number as a varint, then two bytes: how strongly
// the document is about the word, and what share of its name the word is.
const (
	strengthOfTitle = 255
	strengthOfAlias = 235
	strengthOfPlace = 45
	strengthOfText  = 110 // at most
	wholeName       = 240
)

// Builder makes an Index one document at a time. Its zero value is ready.
type Builder struct {
	docs     []Doc
	postings map[string]*pending
	current  []*pending
	words    []string
}

// pending is a word's postings, and its standing in the document being added.
type pending struct {
	encoded                []byte
	strength, share, count int
}

// Add indexes a document.
func (b *Builder) Add(doc Doc) {
	b.addName(doc.Title, strengthOfTitle)
	for _, alias := range doc.Aliases {
		b.addName(alias, strengthOfAlias)
	}
	b.words = appendWords(b.words[:0], doc.Place+" "+doc.Book+" "+doc.Keywords)
	for _, word := range b.words {
		b.note(word, strengthOfPlace, 0)
	}
	b.words = appendWords(b.words[:0], doc.Text)
	for _, line := range doc.Lines {
		b.words = appendWords(b.words, line.Text)
	}
	for _, word := range b.words {
		if !isFiller(word) {
			b.note(word, 1, 0).count++
		}
	}
	// As in BM25, repeats count for less and less, and for less in a long text.
	const usualLength = 60
	damping := 0.6 + 0.6*float64(len(b.words))/usualLength
	for _, p := range b.current {
		inText := int(strengthOfText * float64(p.count) / (float64(p.count) + damping))
		strength := min(max(p.strength, inText)+min(p.strength, inText)/2, max(p.strength, strengthOfText))
		p.encoded = append(binary.AppendUvarint(p.encoded, uint64(len(b.docs))), byte(strength), byte(p.share))
		p.strength, p.share, p.count = 0, 0, 0
	}
	doc.Aliases, doc.Keywords = nil, ""
	b.docs, b.current = append(b.docs, doc), b.current[:0]
}

func (b *Builder) addName(name string, strength int) {
	b.words = meaningful(appendWords(b.words[:0], name))
	for i, word := range b.words {
		b.note(word, strength, wholeName/len(b.words))
		// Joining neighbours lets "eyebot" find the EYE-Bot.
		if i > 0 {
			b.note(b.words[i-1]+word, strength, 2*wholeName/len(b.words))
		}
	}
}

func (b *Builder) note(word string, strength, share int) *pending {
	p := b.postings[word]
	if p == nil {
		if b.postings == nil {
			b.postings = map[string]*pending{}
		}
		p = new(pending)
		b.postings[word] = p
	}
	if p.strength == 0 {
		b.current = append(b.current, p)
	}
	p.strength, p.share = max(p.strength, strength), max(p.share, share)
	return p
}

// Index returns what has been added.
func (b *Builder) Index(synonyms ...Synonyms) *Index {
	x := &Index{Docs: b.docs, words: make([]string, 0, len(b.postings)), postings: make([]string, len(b.postings))}
	for word := range b.postings {
		x.words = append(x.words, word)
	}
	slices.Sort(x.words)
	for i, word := range x.words {
		x.postings[i] = string(b.postings[word].encoded)
	}
	for _, group := range synonyms {
		x.addSynonyms(group)
	}
	return x
}

func (x *Index) addSynonyms(group Synonyms) {
	var phrases [][]string
	for _, phrase := range group {
		if words := meaningful(appendWords(nil, phrase)); len(words) > 0 {
			phrases = append(phrases, words)
		}
	}
	x.synonyms = append(x.synonyms, phrases)
}

// withPrefix returns the stretch of the word list that starts with prefix.
func (x *Index) withPrefix(prefix string) (from, to int) {
	from, _ = slices.BinarySearch(x.words, prefix)
	for to = from; to < len(x.words) && strings.HasPrefix(x.words[to], prefix); {
		to++
	}
	return from, to
}
