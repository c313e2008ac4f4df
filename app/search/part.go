// Package search finds anything in the books and in the user's saved things.
package search

import "wasteland/app/book"

// Part is what this package adds to the manual.
func Part() book.Part { return book.Part{} }
