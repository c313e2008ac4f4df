package combat

// Kind says what an Event records. Saved fights hold these words.
type Kind string

// The rolls. Value is the total; a check also has Target and Passed.
const (
	SurpriseRoll   Kind = "surprise"   // On is the side; Passed means surprised
	InitiativeRoll Kind = "initiative" // By is Nobody for the foes
	TieRoll        Kind = "tie"
	HitRoll        Kind = "hit"    // with What and Terms
	BurstRoll      Kind = "burst"  // Value bullets hit, of Target fired
	DamageRoll     Kind = "damage" // What is the dice
	BurnRoll       Kind = "burn"
	PoisonSave     Kind = "poison-save"
	PoisonRoll     Kind = "poison"
	SwallowSave    Kind = "swallow-save"
	MoraleRoll     Kind = "morale"
	SneakRoll      Kind = "sneak"
	MedicineRoll   Kind = "medicine"
	LootRoll       Kind = "loot"    // Value of What are found; Target is the chance
	HealingRoll    Kind = "healing" // What is the medicine
)

// The things that happen without a roll.
const (
	NewRound   Kind = "round"      // Value is its number
	Moved      Kind = "moved"      // Value yards, to position Left
	Wounded    Kind = "wounded"    // Value damage, after Times, less DR is Lost, leaving Left HP
	Unharmed   Kind = "unharmed"   // What does nothing to On
	Healed     Kind = "healed"     // Value HP, making Left
	Cured      Kind = "cured"      // of poison
	Ignited    Kind = "ignited"    // for Value more rounds
	Swallowed  Kind = "swallowed"  // By swallows On
	Spent      Kind = "spent"      // Value ammunition, leaving Left
	Broke      Kind = "broke"      // What breaks
	Loading    Kind = "loading"    // action Value of Target
	Reloaded   Kind = "reloaded"   // with Value, making Left
	Placing    Kind = "placing"    // action Value of Target
	Placed     Kind = "placed"     // at position Left
	Tripped    Kind = "tripped"    // On sets off a mine
	Suppressed Kind = "suppressed" // Value is the modifier
	Fled       Kind = "fled"       // By leaves the field
	Irradiated Kind = "irradiated" // by Value rads, making Left
)

// Event is one link in the chain of a result. By acts or rolls, and On is acted on.
type Event struct {
	Kind  Kind   `json:"kind"`
	By    int    `json:"by,omitempty"`
	On    int    `json:"on,omitempty"`
	What  string `json:"what,omitempty"`
	Faces []int  `json:"faces,omitempty"`
	Value int    `json:"value,omitempty"`

	Target int    `json:"target,omitempty"`
	Terms  *Terms `json:"terms,omitempty"`
	Passed bool   `json:"passed,omitempty"`
	// Lucky marks a roll that was made again with a Luck point, and so binds.
	Lucky bool `json:"lucky,omitempty"`

	Times int `json:"times,omitempty"`
	DR    int `json:"dr,omitempty"`
	Lost  int `json:"lost,omitempty"`
	Left  int `json:"left,omitempty"`
}
