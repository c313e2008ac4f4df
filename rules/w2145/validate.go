package w2145

import (
	"slices"
	"strconv"

	"wasteland/rules/data"
)

// Validate reports the faults that the columns' tags cannot express.
func (d *Data) Validate() []data.Problem {
	if len(d.Core) != 1 {
		return []data.Problem{{Table: "figures", Message: "this table must have exactly one row: replace it rather than add to it or hide it"}}
	}
	var found faults
	figures := d.Figures()
	found.in("figures", figures.Row).when(figures.MinAttribute > figures.MaxAttribute, "minAttribute", "the lowest attribute is above the highest")
	for i := range d.Classes {
		found.in("classes", d.Classes[i].Row).class(&d.Classes[i], figures)
	}
	for i := range d.Weapons {
		found.in("weapons", d.Weapons[i].Row).weapon(&d.Weapons[i])
	}
	for i := range d.Monsters {
		found.in("monsters", d.Monsters[i].Row).monster(&d.Monsters[i])
	}
	for _, band := range d.Bands {
		found.in("bands", band.Row).when(band.Yards == 0 && band.Ranges == 0, "ranges", "say where the band ends, in yards or in ranges")
	}
	for _, random := range d.Tables {
		found.problems = append(found.problems, random.Problems("tables")...)
	}
	return slices.Concat(found.problems, d.CharacterTables.problems(d), d.EncounterTables.problems(d))
}

// faults collects problems, a row at a time.
type faults struct {
	table, row string
	problems   []data.Problem
}

func (f *faults) in(table string, row data.Row) *faults {
	f.table, f.row = table, row.ID
	return f
}

func (f *faults) when(faulty bool, field, message string) {
	if faulty {
		f.problems = append(f.problems, data.Problem{Table: f.table, Row: f.row, Field: field, Message: message})
	}
}

func (f *faults) class(class *Class, figures *Figures) {
	distinct := len(slices.Compact(slices.Sorted(slices.Values(class.Skills))))
	f.when(distinct < len(class.Skills), "skills", "a skill is listed twice")
	f.when(distinct < figures.ClassSkills, "skills", "list at least "+strconv.Itoa(figures.ClassSkills)+" skills, since a new character picks that many")
}

func (f *faults) weapon(w *Weapon) {
	f.when(w.Damage.IsZero() && !w.Detonator, "damage", "only a detonator can go without damage")
	f.when(w.Ammo == "" && (w.Capacity > 0 || w.AmmoPerShot > 0 || w.LoadRounds > 0), "ammo", "name the ammunition that it loads")
	f.when(w.Ammo != "" && w.SingleUse, "ammo", "a single-use weapon is its own ammunition")
	f.when(w.Capacity > 0 && w.Capacity < w.ShotCost(), "capacity", "it holds too little for one shot")
	f.when(w.LoadRounds > 0 && w.Capacity == 0, "capacity", "a weapon that takes rounds to load must say how much it holds")
	f.when(!w.Unpowered.IsZero() && w.Ammo == "", "unpowered", "only a weapon with ammunition can run out of charge")
	f.when(w.Recoverable && !w.SingleUse, "recoverable", "only a single-use weapon needs recovering")
	f.when(w.TriggerWeight > 0 && !w.Mine, "triggerWeight", "only a mine has a trigger weight")
}

func (f *faults) monster(m *Monster) {
	f.when(m.HP.Max() < 1, "hp", "these dice can never give a hit point")
	for i, attack := range m.Attacks {
		field := "attacks." + strconv.Itoa(i)
		f.when(attack.Damage.IsZero() == (attack.Weapon == ""), field+".damage", "give either damage or a weapon")
		f.when(attack.Weapon == "" && attack.Name == "", field+".name", "name the attack, such as Bite")
	}
	for i, loot := range m.Loot {
		f.when((loot.Goods == "") == (loot.Ammo == ""), "loot."+strconv.Itoa(i)+".goods", "give either goods or ammunition")
	}
}
