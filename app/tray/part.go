// Package tray is the dice tray, one tap from any page.
package tray

import "wasteland/app/book"

// Part is what this package adds to the manual.
func Part() book.Part { return book.Part{} }
