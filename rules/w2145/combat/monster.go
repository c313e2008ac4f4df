package combat

import (
	"wasteland/rules/data"
	"wasteland/rules/random"
	"wasteland/rules/w2145"
)

// Monster makes one foe from a bestiary entry, rolling its HP and, where the
// entry leaves it to chance, whether it is armed.
func Monster(d *w2145.Data, row *w2145.Monster, source random.Source) Fighter {
	f := Person(d, row.Name, MonsterHP(row, source))
	f.Side, f.Monster, f.DR, f.Move, f.Routine = Foes, row.ID, row.DR, row.Move, true
	f.Robot, f.Fearless, f.Nests = row.Robot, row.Fearless || row.Robot, row.Nests
	if row.Robot {
		f.RadEffect = w2145.ImmuneRads
	}
	if size := data.Find(d.Sizes, row.Size); size != nil {
		f.Size, f.Weight, f.TooBigToSwallow = size.Modifier, size.Weight, size.Modifier > 0
	}
	if row.AsAPerson != nil {
		if class := data.Find(d.Classes, row.AsAPerson.Class); class != nil {
			f.RadEffect, f.TooBigToSwallow = class.Rads, f.TooBigToSwallow || class.TooBigToSwallow
		}
	}
	armed := row.ArmedOn == 0 || source.Roll(d6) <= row.ArmedOn
	for i := range row.Attacks {
		if attack := &row.Attacks[i]; attack.Weapon == "" || armed {
			f.addAttack(d, attack)
		}
	}
	return f
}

// MonsterHP rolls a monster's hit points.
func MonsterHP(row *w2145.Monster, source random.Source) int { return max(1, row.HP.Total(source)) }

// GroupSize rolls how many of a monster are met together.
func GroupSize(row *w2145.Monster, source random.Source) int {
	if row.Group.IsZero() {
		return 1
	}
	return max(1, row.Group.Total(source))
}

func (f *Fighter) addAttack(d *w2145.Data, attack *w2145.Attack) {
	weapon := w2145.Weapon{Row: data.Row{Name: attack.Name}, Damage: attack.Damage}
	if attack.Weapon != "" {
		row := data.Find(d.Weapons, attack.Weapon)
		if row == nil {
			return
		}
		weapon = *row
	}
	if attack.Effects != (w2145.Effects{}) {
		weapon.Effects = attack.Effects
	}
	f.AddWeapon(d, &weapon, attack.ToHit, OneLoad(&weapon))
	f.Weapons[len(f.Weapons)-1].Usual = attack.ToHit == 0
}

// OneLoad is the ammunition in a full weapon, or for one attack with a weapon
// that holds none.
func OneLoad(row *w2145.Weapon) int {
	if row.SingleUse {
		return 1
	}
	if row.Capacity == 0 {
		return row.ShotCost() * row.Burst()
	}
	return row.Capacity
}

// TakeArms hands a monster a loaded weapon to use in place of its own attacks.
func (f *Fighter) TakeArms(d *w2145.Data, row *w2145.Weapon) {
	f.Own()
	f.Routine = false
	f.AddWeapon(d, row, 0, OneLoad(row))
	f.Weapons[len(f.Weapons)-1].Usual = true
}
