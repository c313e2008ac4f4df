package w2201

import (
	"slices"

	"wasteland/rules/data"
	"wasteland/rules/dice"
)

// MaxCount is the most of one thing that anyone can hold.
const MaxCount = 99_999

// Goods is what weapons, armour and items have in common.
type Goods struct {
	data.Row
	Value int    `json:"value" min:"0" doc:"Trade value. A day's food is worth 1"`
	Grams int    `json:"grams" min:"0" doc:"Weight. In grams"`
	Rare  bool   `json:"rare,omitempty" doc:"Rare. A new character cannot have it"`
	Text  string `json:"text,omitempty" doc:"Description"`
}

// Harm is a kind of damage, as armour tells them apart.
type Harm string

// The kinds of damage.
const (
	Melee Harm = "melee"
	Shot  Harm = "shot"
	Blast Harm = "blast"
)

// Weapon is anything that attacks.
type Weapon struct {
	Goods
	Category string    `json:"category" enum:"unarmed,clubs,knives,arrows,guns,explosives" doc:"Category"`
	Skill    string    `json:"skill" ref:"skills" doc:"Skill"`
	Damage   dice.Expr `json:"damage" doc:"Damage"`
	Accuracy int       `json:"accuracy,omitzero" min:"-9" max:"9" doc:"Accuracy. Added to the attack roll"`
	Ammo     string    `json:"ammo,omitempty" ref:"items" doc:"Ammunition"`
	Burst    int       `json:"burst,omitzero" min:"0" max:"99" doc:"Burst. Rounds spent by one attack, when more than one"`
	Thrown   bool      `json:"thrown,omitempty" doc:"Thrown. Each attack spends the weapon itself"`
	Catches  int       `json:"catches,omitzero" min:"0" max:"99" doc:"Catches. How many bunched-up people an explosive reaches"`
	Natural  bool      `json:"natural,omitempty" doc:"Natural. Part of a body: never traded or looted"`
	Starter  bool      `json:"starter,omitempty" doc:"Starter. A new character may take it free"`
}

// Harm is the kind of damage that the weapon does.
func (w *Weapon) Harm() Harm {
	switch w.Category {
	case "arrows", "guns":
		return Shot
	case "explosives":
		return Blast
	}
	return Melee
}

// HandToHand reports whether the weapon is used within arm's reach.
func (w *Weapon) HandToHand() bool { return w.Harm() == Melee && !w.Thrown && w.Ammo == "" }

// Spends names what one attack uses up; the id is empty if nothing.
func (w *Weapon) Spends() (id string, count int) {
	if w.Thrown {
		return w.ID, 1
	}
	return w.Ammo, max(w.Burst, 1)
}

// Armour takes a fixed amount off each kind of damage.
type Armour struct {
	Goods
	Melee  int `json:"melee" min:"0" max:"99" doc:"Stops in melee"`
	Shots  int `json:"shots" min:"0" max:"99" doc:"Stops of a shot"`
	Blasts int `json:"blasts" min:"0" max:"99" doc:"Stops of a blast"`
}

// Stops is the damage of that kind which the armour absorbs.
func (a *Armour) Stops(harm Harm) int {
	switch harm {
	case Shot:
		return a.Shots
	case Blast:
		return a.Blasts
	}
	return a.Melee
}

// Use is something that the rules let an item do.
type Use string

// The uses of items.
const (
	Geiger    Use = "geiger"
	Suit      Use = "suit"
	Stimulant Use = "stimulant"
)

// Item is any other thing worth trading.
type Item struct {
	Goods
	Group string `json:"group" enum:"supplies,medicine,tools,survival,ammunition,valuables" doc:"Group"`
	Use   Use    `json:"use,omitempty" enum:"geiger,suit,stimulant" doc:"Use. The rule that it follows"`
	Aids  string `json:"aids,omitempty" ref:"skills" doc:"Aids. The skill that it is the right tool for"`
}

// Gear is a number of one weapon, armour or item. It holds a copy of the row,
// so it outlives the pack that it came from. The copy is never changed in place.
type Gear struct {
	ID     string  `json:"id"`
	Count  int     `json:"count"`
	Weapon *Weapon `json:"weapon,omitempty"`
	Armour *Armour `json:"armour,omitempty"`
	Item   *Item   `json:"item,omitempty"`
}

// Goods returns the name, value and weight of one piece.
func (g Gear) Goods() *Goods {
	switch {
	case g.Weapon != nil:
		return &g.Weapon.Goods
	case g.Armour != nil:
		return &g.Armour.Goods
	case g.Item != nil:
		return &g.Item.Goods
	}
	return &Goods{Row: data.Row{ID: g.ID, Name: g.ID}}
}

// Table names the table that the gear comes from.
func (g Gear) Table() string {
	switch {
	case g.Weapon != nil:
		return "weapons"
	case g.Armour != nil:
		return "armour"
	}
	return "items"
}

// Group is the shelf that a trader would put it on.
func (g Gear) Group() string {
	if g.Item != nil {
		return g.Item.Group
	}
	return g.Table()
}

// Times returns that many of the same thing.
func (g Gear) Times(count int) Gear {
	g.Count = count
	return g
}

// Tradable reports whether the gear can change hands.
func (g Gear) Tradable() bool { return g.Weapon == nil || !g.Weapon.Natural }

// Gear finds one piece of anything by its id.
func (d *Data) Gear(id string) (Gear, bool) {
	gear := Gear{ID: id, Count: 1, Weapon: data.Find(d.Weapons, id), Armour: data.Find(d.Armour, id), Item: data.Find(d.Items, id)}
	return gear, gear.Weapon != nil || gear.Armour != nil || gear.Item != nil
}

// Catalogue lists one of everything that can be traded.
func (d *Data) Catalogue() Pile {
	return slices.DeleteFunc(d.AllGear(), func(gear Gear) bool { return !gear.Tradable() })
}

// AllGear lists one of every weapon, armour and item.
func (d *Data) AllGear() Pile {
	all := make(Pile, 0, len(d.Weapons)+len(d.Armour)+len(d.Items))
	for i := range d.Weapons {
		all = append(all, Gear{ID: d.Weapons[i].ID, Count: 1, Weapon: &d.Weapons[i]})
	}
	for i := range d.Armour {
		all = append(all, Gear{ID: d.Armour[i].ID, Count: 1, Armour: &d.Armour[i]})
	}
	for i := range d.Items {
		all = append(all, Gear{ID: d.Items[i].ID, Count: 1, Item: &d.Items[i]})
	}
	return all
}

func (d *Data) supplies(list []Supply) Pile {
	var pile Pile
	for _, supply := range list {
		if gear, found := d.Gear(supply.Item); found {
			pile = pile.With(gear.Times(supply.Count))
		}
	}
	return pile
}
