// Package homebrew edits packs of rows that add to, replace or hide the printed ones.
package homebrew

import "wasteland/app/book"

// Part is what this package adds to the manual.
func Part() book.Part { return book.Part{} }
