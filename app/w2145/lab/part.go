// Package lab measures the balance of the 2145 game.
package lab

import "wasteland/app/book"

// Part is what this package adds to the manual.
func Part() book.Part { return book.Part{} }
