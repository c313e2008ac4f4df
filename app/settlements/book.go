// Package settlements is the Settlements book.
package settlements

import "wasteland/app/book"

// Book assembles the book.
func Book() *book.Book { return nil }
