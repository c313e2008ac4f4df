package reference

import (
	"strconv"
	"strings"

	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/w2145"
)

// repeated is an attack that a monster makes one or more times a turn.
type repeated struct {
	*w2145.Attack
	times int
	// weapon is nil for the monster's own attack.
	weapon *w2145.Weapon
}

func (t tables) routine(m *w2145.Monster) []repeated {
	var attacks []repeated
	for i := range m.Attacks {
		attack := &m.Attacks[i]
		if last := len(attacks) - 1; last >= 0 && alike(attack, attacks[last].Attack) {
			attacks[last].times++
		} else if attack.Weapon == "" {
			attacks = append(attacks, repeated{attack, 1, nil})
		} else if weapon := data.Find(t.Weapons, attack.Weapon); weapon != nil {
			attacks = append(attacks, repeated{attack, 1, weapon})
		}
	}
	return attacks
}

func alike(a, b *w2145.Attack) bool {
	return a.Name == b.Name && a.Weapon == b.Weapon && a.ToHit == b.ToHit && a.Effects == b.Effects && a.Damage.String() == b.Damage.String()
}

// often follows the attack's name. A times sign would read as multiplied damage.
func (r repeated) often() string {
	if r.times == 2 {
		return " twice"
	}
	return ui.When(r.times > 2, " "+strconv.Itoa(r.times)+" times")
}

func (r repeated) name() string {
	if r.weapon != nil {
		return r.weapon.Name
	}
	return r.Name
}

func (r repeated) damage() dice.Expr {
	if r.weapon != nil {
		return r.weapon.Damage
	}
	return r.Damage
}

// manner is what matters most about the attack besides its dice, in a word or two.
func (r repeated) manner() string {
	return r.often() + ui.When(r.IgnoresDR, " past DR") + ui.When(r.Poison != nil, " + poison") + ui.When(r.SwallowsOn > 0, " + swallow")
}

func (t tables) attackNames(m *w2145.Monster) string {
	var parts []string
	for _, attack := range t.routine(m) {
		parts = append(parts, attack.name()+attack.manner())
	}
	return strings.Join(parts, ", ")
}
