package browser

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Place is where an element stands in the page, which outlasts the element
// when a drawing replaces it.
type Place struct {
	element app.Value
	steps   []int
}

// FocusedPlace notes where the focus is.
func FocusedPlace() Place { return placeOf(Document().Get("activeElement")) }

// Refocus gives the focus to whatever now stands in a replaced element's
// place. If nothing can take it, it goes to what stood around the element, so
// that Tab carries on from there.
func (p Place) Refocus() {
	if len(p.steps) == 0 || p.element.Get("isConnected").Bool() && !p.element.Get("disabled").Truthy() {
		return
	}
	if successor := p.occupant(); successor.Truthy() && successor.Get("tagName").Equal(p.element.Get("tagName")) && !successor.Get("disabled").Truthy() {
		Focus(successor)
		return
	}
	for depth := len(p.steps) - 1; depth > 0; depth-- {
		if around := (Place{steps: p.steps[:depth]}).occupant(); around.Truthy() {
			Land(around)
			return
		}
	}
}

// Land moves the focus to any element, even one that Tab passes by.
func Land(element app.Value) {
	if element.Get("tabIndex").Int() < 0 {
		element.Set("tabIndex", -1)
	}
	Focus(element)
}

// Restore gives the focus back to the element, or to its successor.
func (p Place) Restore() {
	if len(p.steps) > 0 {
		Focus(p.element)
		p.Refocus()
	}
}

// Focus moves the focus without scrolling.
func Focus(element app.Value) {
	if element.Truthy() {
		element.Call("focus", Object("preventScroll", true))
	}
}

// OpenDetails notes which folds are open.
func OpenDetails() []Place {
	var places []Place
	for details := range All("details[open]") {
		places = append(places, placeOf(details))
	}
	return places
}

// ReopenDetails opens the folds that now stand in those places.
func ReopenDetails(places []Place) {
	for _, place := range places {
		if details := place.occupant(); details.Truthy() {
			details.Set("open", true)
		}
	}
}

func placeOf(element app.Value) Place {
	place := Place{element: element}
	body, indexOf := Document().Get("body"), Window().Get("Array").Get("prototype").Get("indexOf")
	for element.Truthy() && !element.Equal(body) {
		parent := element.Get("parentElement")
		if !parent.Truthy() {
			return Place{}
		}
		place.steps = append(place.steps, indexOf.Call("call", parent.Get("children"), element).Int())
		element = parent
	}
	slices.Reverse(place.steps)
	return place
}

func (p Place) occupant() app.Value {
	element := Document().Get("body")
	for _, step := range p.steps {
		if element = element.Get("children").Index(step); !element.Truthy() {
			break
		}
	}
	return element
}
