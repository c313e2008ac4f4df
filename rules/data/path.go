package data

import (
	"reflect"
	"strconv"
	"strings"
)

// Path leads to a field within a row, by columns' names and items' positions.
type Path []string

// String gives the path as a Problem's Field has it: "attacks.1.damage".
func (p Path) String() string { return strings.Join(p, ".") }

// EachText visits every piece of text in a value of the column, however deep.
// The path lasts only as long as the visit.
func (c *Column) EachText(value reflect.Value, visit func(at Path, column *Column, text string)) {
	c.eachText(make(Path, 0, 4), value, visit)
}

func (c *Column) eachText(at Path, value reflect.Value, visit func(Path, *Column, string)) {
	switch value = reflect.Indirect(value); {
	case !value.IsValid():
	case c.Kind == List:
		for i := range value.Len() {
			c.Element.eachText(append(at, strconv.Itoa(i)), value.Index(i), visit)
		}
	case c.Kind == Group:
		for i := range c.Columns {
			if field := &c.Columns[i]; field.Kind == Text || field.Kind == List || field.Kind == Group {
				field.eachText(append(at, field.Name), value.FieldByIndex(field.Index), visit)
			}
		}
	case c.Kind == Text && value.Len() > 0:
		visit(at, c, value.String())
	}
}
