package index

import (
	"math"
	"strings"
	"unicode/utf8"
)

// Piece is a stretch of text that matched the query, or lies between two that did.
type Piece struct {
	Text    string
	Matched bool
}

type span struct {
	start, end int
	word       string
}

func (r Results) matchesIn(text string) []span {
	var spans []span
	for start, end := nextWord(text, 0); start < end; start, end = nextWord(text, end) {
		if word := fold(text[start:end]); r.found[word] {
			spans = append(spans, span{start, end, word})
		}
	}
	return spans
}

// BestLine finds the row that holds the most of the words sought, leaving aside
// those in the title. There is none if the prose holds more of them.
func (r Results) BestLine(doc *Doc) (best Line, found bool) {
	if len(doc.Lines) == 0 {
		return best, false
	}
	named := r.matchesIn(doc.Title)
	inTitle := distinctWords(named, math.MaxInt)
	if inTitle >= r.sought {
		return best, false
	}
	beyondTitle := func(text string) int {
		return distinctWords(append(r.matchesIn(text), named...), math.MaxInt) - inTitle
	}
	needed := max(1, beyondTitle(doc.Text))
	for _, line := range doc.Lines {
		if count := beyondTitle(line.Text); count >= needed {
			best, found, needed = line, true, count+1
			if inTitle+count >= r.sought {
				break
			}
		}
	}
	return best, found
}

// Highlight cuts text at the words that matched.
func (r Results) Highlight(text string) []Piece {
	return pieces(text, 0, len(text), r.matchesIn(text))
}

// Excerpt is Highlight for the stretch of about size bytes that matched best.
func (r Results) Excerpt(text string, size int) []Piece {
	spans := r.matchesIn(text)
	lead := size / 4
	start, most := 0, 0
	for i, first := range spans {
		if count := distinctWords(spans[i:], first.start+size-lead); count > most {
			start, most = max(0, first.start-lead), count
		}
	}
	start = sentenceStart(text, min(start, max(0, len(text)-size)), lead)
	end := min(len(text), start+size)
	for limit := end + lead; end < len(text) && (text[end] != ' ' && end < limit || !utf8.RuneStart(text[end])); {
		end++
	}
	cut := end < len(text)
	if cut {
		end = start + len(strings.TrimRight(text[start:end], " ,;:·"))
	}
	excerpt := pieces(text, start, end, spans)
	if start > 1 && text[start-2] != '.' {
		excerpt = append([]Piece{{Text: "…"}}, excerpt...)
	}
	if cut && !strings.HasSuffix(text[:end], ".") {
		excerpt = append(excerpt, Piece{Text: "…"})
	}
	return excerpt
}

func distinctWords(spans []span, end int) int {
	count := 0
	for i := 0; i < len(spans) && spans[i].end <= end; i++ {
		earlier := 0
		for spans[earlier].word != spans[i].word {
			earlier++
		}
		if earlier == i {
			count++
		}
	}
	return count
}

// sentenceStart moves on by up to reach bytes, to the start of a sentence or else of a word.
func sentenceStart(text string, from, reach int) int {
	if from < reach/2 {
		return 0
	}
	best := -1
	for at := max(from, 2); at <= from+reach && at < len(text); at++ {
		if text[at-1] == ' ' && (best < 0 || text[at-2] == '.') {
			best = at
		}
	}
	if best >= 0 {
		return best
	}
	for from < len(text) && !utf8.RuneStart(text[from]) {
		from++
	}
	return from
}

func pieces(text string, at, end int, spans []span) []Piece {
	var pieces []Piece
	for _, s := range spans {
		if s.start >= at && s.end <= end {
			pieces = append(pieces, Piece{text[at:s.start], false}, Piece{text[s.start:s.end], true})
			at = s.end
		}
	}
	return append(pieces, Piece{text[at:end], false})
}
