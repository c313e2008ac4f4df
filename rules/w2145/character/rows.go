package character

import (
	"slices"
	"strings"

	"wasteland/rules/data"
	"wasteland/rules/w2145"
)

// Rules is the game as one table plays it.
type Rules struct {
	// Data has the table's homebrew applied.
	*w2145.Data
	Switches w2145.Switches
	// Printed, if set, supplies rows that homebrew hides but a character has.
	Printed *w2145.Data
}

// Homebrew holds copies of the homebrew rows that a character uses, so that it
// outlives their pack and can be sent to someone who never had it. The lists
// are replaced whole, never changed in place.
type Homebrew struct {
	Classes  []w2145.Class    `json:"classes,omitempty"`
	Skills   []w2145.Skill    `json:"skills,omitempty"`
	Weapons  []w2145.Weapon   `json:"weapons,omitempty"`
	Armour   []w2145.Armour   `json:"armour,omitempty"`
	Medicine []w2145.Medicine `json:"medicine,omitempty"`
	Ammo     []w2145.Ammo     `json:"ammo,omitempty"`
	Goods    []w2145.Goods    `json:"goods,omitempty"`
	Monsters []w2145.Monster  `json:"monsters,omitempty"`
}

// find prefers the table's homebrew, then the character's, then the book.
func find[T any, P data.Pointer[T]](id string, inPlay, copies, printed []T) *T {
	if id == "" {
		return nil
	}
	row := data.Find[T, P](inPlay, id)
	if row != nil && P(row).Identity().Pack != "" {
		return row
	}
	if copied := data.Find[T, P](copies, id); copied != nil {
		return copied
	}
	if row != nil {
		return row
	}
	return data.Find[T, P](printed, id)
}

func (r Rules) printed() *w2145.Data {
	if r.Printed == nil {
		return r.Data
	}
	return r.Printed
}

// lostRow stands in for a row that cannot be found, and makes a name of its id.
func lostRow(id string) data.Row {
	name := strings.ReplaceAll(id, "-", " ")
	if name != "" {
		name = strings.ToUpper(name[:1]) + name[1:]
	}
	return data.Row{ID: id, Name: name}
}

// ClassRow is never nil: a class that cannot be found has no effects.
func (c *Character) ClassRow(r Rules) *w2145.Class {
	if class := find(c.Class, r.Classes, c.Homebrew.Classes, r.printed().Classes); class != nil {
		return class
	}
	return &w2145.Class{Row: lostRow(c.Class)}
}

// SkillRow is never nil: a skill that cannot be found is an ordinary one.
func (c *Character) SkillRow(r Rules, id string) *w2145.Skill {
	if skill := find(id, r.Skills, c.Homebrew.Skills, r.printed().Skills); skill != nil {
		return skill
	}
	return &w2145.Skill{Row: lostRow(id)}
}

// CreatureRow is nil for an ordinary person.
func (c *Character) CreatureRow(r Rules) *w2145.Monster {
	return find(c.Creature, r.Monsters, c.Homebrew.Monsters, r.printed().Monsters)
}

// WeaponRow is nil if there is no such weapon.
func (c *Character) WeaponRow(r Rules, id string) *w2145.Weapon {
	return find(id, r.Weapons, c.Homebrew.Weapons, r.printed().Weapons)
}

// ArmourRow is nil if there is no such armour.
func (c *Character) ArmourRow(r Rules, id string) *w2145.Armour {
	return find(id, r.Armour, c.Homebrew.Armour, r.printed().Armour)
}

// MedicineRow is nil if there is no such medicine.
func (c *Character) MedicineRow(r Rules, id string) *w2145.Medicine {
	return find(id, r.Medicine, c.Homebrew.Medicine, r.printed().Medicine)
}

// AmmoRow is nil if there is no such ammunition.
func (c *Character) AmmoRow(r Rules, id string) *w2145.Ammo {
	return find(id, r.Ammo, c.Homebrew.Ammo, r.printed().Ammo)
}

// GoodsRow is nil if there are no such goods.
func (c *Character) GoodsRow(r Rules, id string) *w2145.Goods {
	return find(id, r.Goods, c.Homebrew.Goods, r.printed().Goods)
}

// CopyHomebrew brings the character's copies of homebrew rows up to date.
// Whatever gives a character a row calls it.
func (c *Character) CopyHomebrew(r Rules) {
	var kept Homebrew
	keep(&kept.Classes, c.ClassRow(r))
	for _, id := range c.ClassRow(r).Skills {
		keep(&kept.Skills, c.SkillRow(r, id))
	}
	for _, skill := range c.Skills {
		keep(&kept.Skills, c.SkillRow(r, skill.ID))
	}
	keep(&kept.Monsters, c.CreatureRow(r))
	for _, item := range c.Gear {
		switch item.Kind {
		case Weapon:
			if weapon := c.WeaponRow(r, item.ID); weapon != nil {
				keep(&kept.Weapons, weapon)
				keep(&kept.Skills, c.SkillRow(r, weapon.Skill))
				keep(&kept.Ammo, c.AmmoRow(r, weapon.Ammo))
			}
		case Armour:
			keep(&kept.Armour, c.ArmourRow(r, item.ID))
		case Medicine:
			keep(&kept.Medicine, c.MedicineRow(r, item.ID))
		case Ammo:
			keep(&kept.Ammo, c.AmmoRow(r, item.ID))
		case Goods:
			keep(&kept.Goods, c.GoodsRow(r, item.ID))
		}
	}
	c.Homebrew = kept
}

func keep[T any, P data.Pointer[T]](copies *[]T, row *T) {
	if row == nil {
		return
	}
	if identity := P(row).Identity(); identity.Pack != "" && data.Find[T, P](*copies, identity.ID) == nil {
		*copies = append(*copies, *row)
	}
}

// WithoutVariants returns the character's copies, less those that stand in for
// rows that this table plays as printed, and the names of the ones left out.
func (c *Character) WithoutVariants(r Rules) (kept Homebrew, variants []string) {
	h := &c.Homebrew
	kept = Homebrew{
		Classes: sift(h.Classes, r.Classes, &variants), Skills: sift(h.Skills, r.Skills, &variants),
		Weapons: sift(h.Weapons, r.Weapons, &variants), Armour: sift(h.Armour, r.Armour, &variants),
		Medicine: sift(h.Medicine, r.Medicine, &variants), Ammo: sift(h.Ammo, r.Ammo, &variants),
		Goods: sift(h.Goods, r.Goods, &variants), Monsters: sift(h.Monsters, r.Monsters, &variants),
	}
	return kept, variants
}

func sift[T any, P data.Pointer[T]](copies, inPlay []T, variants *[]string) (kept []T) {
	for _, copied := range copies {
		if row := data.Find[T, P](inPlay, P(&copied).Identity().ID); row != nil && P(row).Identity().Pack == "" {
			*variants = append(*variants, P(&copied).Identity().Name)
		} else {
			kept = append(kept, copied)
		}
	}
	return kept
}

// with adds the gear rows of another set of copies. Its own come first, and so win.
func (h Homebrew) with(more *Homebrew) Homebrew {
	h.Skills, h.Weapons = append(slices.Clip(h.Skills), more.Skills...), append(slices.Clip(h.Weapons), more.Weapons...)
	h.Armour, h.Medicine = append(slices.Clip(h.Armour), more.Armour...), append(slices.Clip(h.Medicine), more.Medicine...)
	h.Ammo, h.Goods = append(slices.Clip(h.Ammo), more.Ammo...), append(slices.Clip(h.Goods), more.Goods...)
	return h
}
