package sheet

import (
	"strconv"
	"strings"

	"wasteland/rules/homebrew"
)

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// namesakes finds a table's row by its name, so that a sheet with no ids
// changes that row instead of adding a twin. A name that rows share finds none.
type namesakes map[string]string

func namesakesIn(book homebrew.Book, table string) namesakes {
	ids := namesakes{}
	for _, row := range book.Rows(table) {
		identity := row.Identity()
		name := homebrew.SameName(identity.Name)
		if _, shared := ids[name]; shared {
			identity.ID = ""
		}
		ids[name] = identity.ID
	}
	return ids
}

func (n namesakes) id(name string) string { return n[homebrew.SameName(name)] }

// free numbers a name until no row has it, so that what has no name replaces nothing.
func (n namesakes) free(name string) string {
	numbered := name
	for i := 2; n.id(numbered) != ""; i++ {
		numbered = name + " " + strconv.Itoa(i)
	}
	return numbered
}
