// Package w2201 is the Wasteland 2201 book.
package w2201

import (
	"wasteland/app/book"
	"wasteland/app/w2201/barter"
	"wasteland/app/w2201/characters"
	"wasteland/app/w2201/clock"
	"wasteland/app/w2201/encounter"
	"wasteland/app/w2201/game"
	"wasteland/app/w2201/reference"
	"wasteland/rules/data"
	"wasteland/rules/w2201"
)

// Book assembles the book.
func Book() *book.Book {
	return book.New(game.ID, func() data.Set { return &w2201.Data{} }, reference.Part(), characters.Part(), encounter.Part(), clock.Part(), barter.Part())
}
