package index

import (
	"encoding/binary"
	"errors"
	"strings"
)

// The file is numbers as varints, and strings after their lengths. Reading it
// only cuts it into substrings, which is many times faster than decoding JSON.

// Encode writes the index as a file.
func (x *Index) Encode() []byte {
	var file []byte
	number := func(n int) { file = binary.AppendUvarint(file, uint64(n)) }
	text := func(s string) {
		number(len(s))
		file = append(file, s...)
	}
	number(len(x.Docs))
	for _, doc := range x.Docs {
		for _, field := range doc.storedFields() {
			text(*field)
		}
		if doc.Minor {
			number(1)
		} else {
			number(0)
		}
		number(len(doc.Lines))
		for _, line := range doc.Lines {
			text(line.Anchor)
			text(line.Text)
		}
	}
	number(len(x.words))
	for _, list := range [][]string{x.words, x.postings} {
		for _, item := range list {
			text(item)
		}
	}
	number(len(x.synonyms))
	for _, group := range x.synonyms {
		number(len(group))
		for _, phrase := range group {
			text(strings.Join(phrase, " "))
		}
	}
	return file
}

func (d *Doc) storedFields() [7]*string {
	return [...]*string{&d.Path, &d.Book, &d.Title, &d.Place, &d.Text, &d.Table, &d.ID}
}

// Decode reads what Encode wrote.
func Decode(file []byte) (*Index, error) {
	r := reader{rest: string(file)}
	x := &Index{Docs: make([]Doc, r.size())}
	for i := range x.Docs {
		for _, field := range x.Docs[i].storedFields() {
			*field = r.text()
		}
		x.Docs[i].Minor = r.number() == 1
		x.Docs[i].Lines = make([]Line, r.size())
		for at := range x.Docs[i].Lines {
			x.Docs[i].Lines[at] = Line{Anchor: r.text(), Text: r.text()}
		}
	}
	count := r.size()
	x.words, x.postings = r.texts(count), r.texts(count)
	for range r.size() {
		x.addSynonyms(r.texts(r.size()))
	}
	if r.damaged || r.rest != "" {
		return nil, errors.New("the search index is damaged")
	}
	return x, nil
}

type reader struct {
	rest    string
	damaged bool
}

func (r *reader) number() int {
	n := 0
	for i := 0; i < len(r.rest) && i < binary.MaxVarintLen32; i++ {
		n |= int(r.rest[i]&0x7f) << (7 * i)
		if r.rest[i] < 0x80 {
			r.rest = r.rest[i+1:]
			return n
		}
	}
	r.rest, r.damaged = "", true
	return 0
}

// size reads a count of things that each take at least a byte.
func (r *reader) size() int {
	n := r.number()
	if n > len(r.rest) {
		r.rest, r.damaged = "", true
		return 0
	}
	return n
}

func (r *reader) text() string {
	size := r.size()
	text := r.rest[:size]
	r.rest = r.rest[size:]
	return text
}

func (r *reader) texts(count int) []string {
	texts := make([]string, count)
	for i := range texts {
		texts[i] = r.text()
	}
	return texts
}
