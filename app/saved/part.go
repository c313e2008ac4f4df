// Package saved lists, backs up, imports and shares what the user has saved.
package saved

import "wasteland/app/book"

// Part is what this package adds to the manual.
func Part() book.Part { return book.Part{} }
