// Package books is the one list of what the manual holds.
package books

import (
	"wasteland/app/book"
	"wasteland/app/dicepage"
	"wasteland/app/home"
	"wasteland/app/homebrew"
	"wasteland/app/reader"
	"wasteland/app/rolling"
	"wasteland/app/rulings"
	"wasteland/app/saved"
	"wasteland/app/search"
	"wasteland/app/settlements"
	"wasteland/app/tray"
	"wasteland/app/w2145"
	"wasteland/app/w2201"
)

// All lists the books in shelf order.
func All() []*book.Book {
	return []*book.Book{
		w2145.Book(),
		w2201.Book(),
		settlements.Book(),
	}
}

// Shared is the sum of the features that serve every book.
func Shared() book.Part {
	return book.Join(
		reader.Part(), rolling.Part(), rulings.Part(), home.Part(),
		tray.Part(), dicepage.Part(), search.Part(), saved.Part(), homebrew.Part(),
	)
}
