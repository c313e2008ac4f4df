package fight

import (
	"slices"

	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

// Spoils are what a finished fight is worth, and who gets it.
type Spoils struct {
	XP   int `json:"xp,omitempty"`
	Caps int `json:"caps,omitempty"`
	// Sharers divide the XP, the caps and whatever loot is Split.
	Sharers []int  `json:"sharers,omitempty"`
	Loot    []Find `json:"loot,omitempty"`
}

// Find is a pile of loot. To is the fighter who takes it, Split or Left.
type Find struct {
	character.Thing
	Name  string `json:"name"`
	Count int    `json:"count"`
	To    int    `json:"to"`
}

// What can become of loot that no one fighter takes.
const (
	Split = -1
	Left  = -2
)

// Clone returns a copy to change and pass to a Share action.
func (s *Spoils) Clone() *Spoils {
	return &Spoils{s.XP, s.Caps, slices.Clone(s.Sharers), slices.Clone(s.Loot)}
}

// gather rolls all the loot. A foe that fled is beaten, but leaves nothing, and
// a party that has lost the field picks nothing up.
func gather(f *combat.Fight, origins []*Origin) *Spoils {
	spoils := &Spoils{}
	holding, _ := f.Standing(combat.Party)
	for i := range f.Fighters {
		switch fighter := &f.Fighters[i]; {
		case fighter.Removed:
		case fighter.Side == combat.Party:
			if holding > 0 {
				fighter.Recover()
			}
			if !fighter.Dead() && !origins[i].Militia && fighter.Monster == "" {
				spoils.Sharers = append(spoils.Sharers, i)
			}
		case !fighter.Up():
			spoils.XP += combat.XP(f.Data, fighter.MaxHP, fighter.DR)
			if !fighter.Fled && holding > 0 {
				spoils.search(f, i, origins[i])
			}
		}
	}
	return spoils
}

func (s *Spoils) search(f *combat.Fight, foe int, origin *Origin) {
	s.Caps += origin.Caps
	for i := range origin.Drops {
		drop := &origin.Drops[i]
		s.add(drop.Thing, drop.Name, f.Search(foe, drop.Name, &drop.Loot))
	}
	if !origin.DropsArms {
		return
	}
	body := f.Fighters[foe].Clone()
	body.Recover()
	for i := range body.Weapons {
		w, arm, count := &body.Weapons[i], body.Arms[i], 1
		if w.SingleUse {
			count = arm.Loaded
		} else if w.Ammo != "" {
			body.Stock[w.Supply] += arm.Loaded
		}
		if w.ID != "" && !arm.Broken {
			s.add(character.Thing{Kind: character.Weapon, ID: w.ID}, w.Name, count)
		}
	}
	for i, supply := range body.Supplies {
		kind := character.Ammo
		if supply.Medicine != nil {
			kind = character.Medicine
		}
		s.add(character.Thing{Kind: kind, ID: supply.ID}, supply.Name, body.Stock[i])
	}
}

func (s *Spoils) add(thing character.Thing, name string, count int) {
	if at := slices.IndexFunc(s.Loot, func(find Find) bool { return find.Thing == thing }); at >= 0 {
		s.Loot[at].Count += count
	} else if count > 0 {
		s.Loot = append(s.Loot, Find{thing, name, count, Split})
	}
}

// Portion is one fighter's part of the spoils.
type Portion struct {
	XP, Caps int
	Loot     []Find
}

// Portion works out what a fighter gets. XP is rounded down. Caps and split
// loot are dealt round like cards, so that nothing is lost.
func (s *Spoils) Portion(fighter int) Portion {
	var portion Portion
	seat, seats, dealt := slices.Index(s.Sharers, fighter), len(s.Sharers), 0
	deal := func(count int) int {
		if seat < 0 {
			return 0
		}
		ahead := (seat - dealt%seats + seats) % seats
		dealt += count
		return (count - ahead + seats - 1) / seats
	}
	for _, find := range s.Loot {
		if find.To == Split {
			find.Count, find.To = deal(find.Count), fighter
		}
		if find.To == fighter && find.Count > 0 {
			portion.Loot = append(portion.Loot, find)
		}
	}
	if portion.Caps = deal(s.Caps); seat >= 0 {
		portion.XP = s.XP / seats
	}
	return portion
}

// Outcome is what a finished fight did to one saved character.
func (s *State) Outcome(fighter int) character.Outcome {
	outcome, portion := character.Change(s.Origins[fighter].Start, &s.Fighters[fighter]), s.Spoils.Portion(fighter)
	outcome.XP, outcome.Caps = portion.XP, portion.Caps
	for _, find := range portion.Loot {
		outcome.Loot(find.Thing, find.Count)
	}
	return outcome
}
