// Package dicepage draws the odds of any expression.
package dicepage

import "wasteland/app/book"

// Part is what this package adds to the manual.
func Part() book.Part { return book.Part{} }
