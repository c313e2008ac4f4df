// Package fight is the GM's 2145 fight tracker.
package fight

import "wasteland/app/book"

// Part is what this package adds to the manual.
func Part() book.Part { return book.Part{} }
