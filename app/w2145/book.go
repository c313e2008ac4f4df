// Package w2145 is the Wastelands 2145 book.
package w2145

import (
	"wasteland/app/book"
	"wasteland/app/w2145/characters"
	"wasteland/app/w2145/fight"
	"wasteland/app/w2145/lab"
	"wasteland/app/w2145/reference"
	"wasteland/rules/data"
	"wasteland/rules/w2145"
)

// Book assembles the book.
func Book() *book.Book {
	return book.New("2145", func() data.Set { return &w2145.Data{} }, reference.Part(), characters.Part(), fight.Part(), lab.Part())
}
