// Package w2201 is the Wasteland 2201 book.
package w2201

import "wasteland/app/book"

// Book assembles the book.
func Book() *book.Book { return nil }
