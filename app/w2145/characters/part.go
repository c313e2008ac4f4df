// Package characters makes, equips and plays 2145 characters.
package characters

import "wasteland/app/book"

// Part is what this package adds to the manual.
func Part() book.Part { return book.Part{} }
