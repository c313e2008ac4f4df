package w2145

import "wasteland/rules/data"

// Band is a range band. It ends at a fixed distance, or at a multiple of the
// weapon's range.
type Band struct {
	data.Row
	Modifier int `json:"modifier" min:"-20" max:"20" doc:"Modifier"`
	Yards    int `json:"yards,omitempty" min:"0" max:"9999" doc:"Out to, in yards"`
	Ranges   int `json:"ranges,omitempty" min:"0" max:"99" doc:"Out to, in multiples of the weapon's range"`
}

// Limit is the farthest distance in the band, for a weapon of that range.
func (b *Band) Limit(weaponRange int) int { return max(b.Yards, b.Ranges*weaponRange) }

// BandAt is the nearest band that reaches the distance, or nil for no shot.
func (d *Data) BandAt(distance, weaponRange int) *Band {
	var nearest *Band
	for i := range d.Bands {
		band := &d.Bands[i]
		if limit := band.Limit(weaponRange); distance <= limit && (nearest == nil || limit < nearest.Limit(weaponRange)) {
			nearest = band
		}
	}
	return nearest
}

// Cover is something to hide behind.
type Cover struct {
	data.Row
	Modifier int `json:"modifier" min:"-20" max:"20" doc:"Modifier"`
	Blurb
}

// Size makes a target easier or harder to hit. Whatever has no size is about
// as big as a person, gives no modifier, and is too light for a weighted mine.
type Size struct {
	data.Row
	Modifier int `json:"modifier" min:"-20" max:"20" doc:"Modifier. To attacks against it"`
	Weight   int `json:"weight,omitempty" min:"0" doc:"Weight. In pounds, for setting off mines"`
}
