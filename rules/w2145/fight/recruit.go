package fight

import (
	"wasteland/rules/random"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

// Recruit is a fighter who has yet to join a fight.
type Recruit struct {
	Fighter combat.Fighter `json:"fighter"`
	Origin  Origin         `json:"origin,omitzero"`
}

// Origin is what the record knows of a fighter that the combat rules do not need.
type Origin struct {
	// Calling is its class, or its bestiary entry's name.
	Calling string `json:"calling,omitempty"`
	// Character is the id of the saved character that the fight is written
	// back to, and Start is how it came to the fight.
	Character string          `json:"character,omitempty"`
	Start     *combat.Fighter `json:"start,omitempty"`
	// Training holds its target in each weapon skill, for a weapon picked up in
	// the fight. The last entry has no skill, and is its untrained target.
	Training []Training `json:"training,omitempty"`
	// Militia marks an ally whom the GM plays in bulk, and who takes no share.
	Militia bool `json:"militia,omitempty"`

	// Drops are rolled when it is beaten. It also leaves its Caps and, if
	// DropsArms, whatever weapons and supplies it still has.
	Drops     []Drop `json:"drops,omitempty"`
	Caps      int    `json:"caps,omitempty"`
	DropsArms bool   `json:"dropsArms,omitempty"`
}

// Training is a fighter's target in one skill.
type Training struct {
	Skill  string `json:"skill,omitempty"`
	Target int    `json:"target"`
}

func trainingOf(r character.Rules, c *character.Character) (training []Training) {
	for _, skill := range c.Skills {
		if c.SkillRow(r, skill.ID).Weapon {
			training = append(training, Training{skill.ID, c.SkillTarget(r, skill)})
		}
	}
	return append(training, Training{Target: c.UntrainedTarget(r)})
}

func (o *Origin) target(d *w2145.Data, skill string) int {
	for _, training := range o.Training {
		if training.Skill == skill || training.Skill == "" {
			return training.Target
		}
	}
	return d.Figures().Untrained
}

// Drop is one thing that a beaten foe may leave.
type Drop struct {
	character.Thing
	Name string     `json:"name"`
	Loot w2145.Loot `json:"loot,omitzero"`
}

// Player recruits a saved character to the party.
func Player(r character.Rules, id string, c *character.Character) Recruit {
	fighter := c.Fighter(r)
	fighter.Recover()
	return Recruit{fighter, Origin{Calling: c.Calling(r), Character: id, Start: new(c.Fighter(r)), Training: trainingOf(r, c)}}
}

// Monsters rolls up so many of a bestiary entry.
func Monsters(d *w2145.Data, row *w2145.Monster, count int, side combat.Side, source random.Source) []Recruit {
	origin := Origin{Calling: row.Name, DropsArms: row.TakesArms}
	for _, loot := range row.Loot {
		drop := Drop{character.Thing{Kind: character.Goods, ID: loot.Goods}, "", w2145.Loot{Chance: loot.Chance, Quantity: loot.Quantity}}
		if loot.Ammo != "" {
			drop.Thing = character.Thing{Kind: character.Ammo, ID: loot.Ammo}
		}
		drop.Name = new(character.Character).Ware(character.Rules{Data: d}, drop.Thing).Name
		origin.Drops = append(origin.Drops, drop)
	}
	recruits := make([]Recruit, min(max(count, 0), MaxFighters+1))
	for i := range recruits {
		recruits[i] = Recruit{combat.Monster(d, row, source), origin}
		recruits[i].Fighter.Side = side
	}
	return recruits
}

// People rolls up so many equipped strangers, as characters are made.
func People(r character.Rules, wish character.Wish, count int, side combat.Side, source random.Source) []Recruit {
	recruits := make([]Recruit, min(max(count, 0), MaxFighters+1))
	for i := range recruits {
		recruits[i] = stranger(r, character.Random(r, wish, source), side)
	}
	return recruits
}

func stranger(r character.Rules, c *character.Character, side combat.Side) Recruit {
	recruit := Recruit{c.Fighter(r), Origin{Calling: c.Calling(r), Caps: c.Caps, DropsArms: true, Training: trainingOf(r, c)}}
	recruit.Fighter.Side = side
	for _, suit := range c.Carried(character.Armour) {
		recruit.Origin.Drops = append(recruit.Origin.Drops, Drop{Thing: suit.Thing, Name: c.Ware(r, suit.Thing).Name})
	}
	return recruit
}

// armouryFactor is how many times the usual starting caps a well-armed militia spends on gear.
const armouryFactor = 6

// Militia rolls up a settlement's fighters, of whom some are mutants.
func Militia(r character.Rules, count, mutants int, wellArmed bool, side combat.Side, source random.Source) []Recruit {
	recruits := make([]Recruit, min(max(count, 0), MaxFighters+1))
	for i := range recruits {
		var wish character.Wish
		if class := r.MilitiaClass(i < mutants, wellArmed); class != nil {
			wish.Class = class.ID
		}
		c := character.Random(r, wish, source)
		if wellArmed {
			c.Gear, c.Caps = nil, armouryFactor*r.Figures().StartingCaps.Total(source)
			c.Outfit(r, source)
			c.Caps = 0
		}
		recruits[i] = stranger(r, c, side)
		recruits[i].Origin.Militia = true
	}
	return recruits
}

// Members lists the fighters of a side who have not been removed.
func (s *State) Members(side combat.Side) []int {
	var members []int
	for i := range s.Fighters {
		if s.Fighters[i].Side == side && !s.Fighters[i].Removed {
			members = append(members, i)
		}
	}
	return members
}

// Playing finds a saved character among the fighters, or is combat.Nobody.
func (s *State) Playing(characterID string) int {
	for i, origin := range s.Origins {
		if origin.Character == characterID && !s.Fighters[i].Removed {
			return i
		}
	}
	return combat.Nobody
}
