// Package reference prints the 2145 tables and stat blocks.
package reference

import "wasteland/app/book"

// Part is what this package adds to the manual.
func Part() book.Part { return book.Part{} }
