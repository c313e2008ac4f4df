package settlements

import (
	"slices"
	"strconv"
)

func homebrewMark(brewed bool) string {
	if brewed {
		return " (homebrew)"
	}
	return ""
}

// item names one entry of a list in a Report.
func item(field string, index int) string { return field + "." + strconv.Itoa(index) }

// brewed lists the parts of an audience's Report that came from packs.
func (t *Town) brewed(audience Audience) []Brewed {
	var found []Brewed
	note := func(field string, parts ...Part) {
		for _, part := range parts {
			if brewed := (Brewed{field, part.Pack}); part.Pack != "" && !slices.Contains(found, brewed) {
				found = append(found, brewed)
			}
		}
	}
	each := func(field string, parts []Part) {
		for i, part := range parts {
			note(item(field, i), part)
		}
	}
	for _, id := range [...]string{"name", "background", "site", "demographics", "government", "tolerance", "custom"} {
		note(id, *t.Part(id))
	}
	note("readAloud", t.Arrival[:]...)
	each("traits", t.Traits)
	for i, asset := range t.Assets {
		note(item("assets", i), asset.Kind, asset.Place)
	}
	for i, p := range t.People {
		if note(item("people", i), p.Name, p.Calling, p.Look); audience == GM {
			note(item("people", i), p.Want, p.Secret)
		}
	}
	if audience == GM {
		note("trouble", t.Trouble)
		each("rumours", t.Rumours[:])
		each("hooks", t.Hooks[:])
		each("hideaways", t.Hideaways[:])
	}
	return found
}
