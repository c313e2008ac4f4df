package game

import (
	"fmt"
	"strconv"
	"strings"

	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/w2201"
)

// Weight words grams: "200 g", "1.5 kg".
func Weight(grams int) string {
	if grams < 1000 {
		return strconv.Itoa(grams) + " g"
	}
	return Kilos(grams) + " kg"
}

// Kilos words grams as kilograms, rounded up to one place.
func Kilos(grams int) string {
	return strconv.FormatFloat(float64((grams+99)/100)/10, 'f', -1, 64)
}

// Span words a number of hours: "5 h", "2 days 3 h".
func Span(hours int) string {
	days, rest := hours/w2201.Day, hours%w2201.Day
	return strings.TrimSpace(ui.When(days > 0, ui.Count(days, "day", "days")+" ") + ui.When(rest > 0 || days == 0, strconv.Itoa(rest)+"\u00a0h"))
}

// SkillName is a skill's name, or its id if homebrew hides it.
func SkillName(d *w2201.Data, id string) string {
	if skill := data.Find(d.Skills, id); skill != nil {
		return skill.Name
	}
	return id
}

// Skills lists a character's skills with their levels.
func Skills(c *w2201.Character) []string {
	var names []string
	for _, skill := range c.Skills {
		names = append(names, Marked(skill.Title()+" "+strconv.Itoa(skill.Level), skill.Pack))
	}
	return names
}

// Skill names a skill without its level.
func Skill(skill w2201.Learned) string { return Marked(skill.Title(), skill.Pack) }

// Stack names gear with its count: "Arrows ×12".
func Stack(gear w2201.Gear) string {
	return Marked(gear.Goods().Name, gear.Goods().Pack) + ui.When(gear.Count > 1, "\u00a0×"+strconv.Itoa(gear.Count))
}

// Stacks names everything in a pile.
func Stacks(pile w2201.Pile) string {
	names := make([]string, len(pile))
	for i, gear := range pile {
		names[i] = Stack(gear)
	}
	return strings.Join(names, ", ")
}

// Damage words a weapon's dice, with the wielder's bonus.
func Damage(weapon *w2201.Weapon, bonus int) string {
	return strings.ReplaceAll(weapon.Damage.String(), "-", "−") + ui.When(bonus != 0, "\u00a0"+ui.Signed(bonus))
}

// Quirks is whatever sets a weapon apart, besides its damage.
func Quirks(d *w2201.Data, weapon *w2201.Weapon) string {
	ammo, _ := d.Gear(weapon.Ammo)
	return ui.Dotted(
		ui.When(weapon.Accuracy != 0, ui.Signed(weapon.Accuracy)+" to hit"),
		ui.When(weapon.Burst > 1, strconv.Itoa(weapon.Burst)+"\u00a0×\u00a0")+strings.ToLower(ammo.Goods().Name),
		ui.When(weapon.Thrown, "thrown"),
		ui.When(weapon.Catches > 1, "catches "+strconv.Itoa(weapon.Catches)),
	)
}

// Does says what a piece of gear does in the rules; it is empty if nothing.
func Does(d *w2201.Data, gear w2201.Gear) string {
	switch f := d.Core(); {
	case gear.Weapon != nil:
		return ui.Dotted(Damage(gear.Weapon, 0), Quirks(d, gear.Weapon))
	case gear.Armour != nil:
		return fmt.Sprintf("stops %d melee, %d shot, %d blast", gear.Armour.Melee, gear.Armour.Shots, gear.Armour.Blasts)
	case gear.Item == nil:
		return ""
	case gear.Item.Use == w2201.Geiger:
		return "shows the dose"
	case gear.Item.Use == w2201.Suit:
		return fmt.Sprintf("stops %d%% of rads for %d h", f.SuitBlocks, f.SuitHours)
	case gear.Item.Use == w2201.Stimulant:
		return "lends " + f.Stimulant.String() + " life"
	default:
		return ui.When(gear.Item.Aids != "", ui.Signed(f.Tool)+" "+SkillName(d, gear.Item.Aids))
	}
}

// TraitValue words one of the seventeen values: "+1", "25%", "35 kg".
func TraitValue(trait *w2201.Trait, value int) string {
	text := ui.Number(value)
	if trait.Signed && value != 0 {
		text = ui.Signed(value)
	}
	return text + ui.When(trait.Unit != "" && trait.Unit != "%", "\u00a0") + trait.Unit
}

// Effects words what a mutation does.
func Effects(d *w2201.Data, effects []w2201.Effect) string {
	var parts []string
	for _, effect := range effects {
		by := ui.Signed(effect.By)
		switch trait := data.Find(d.Traits, effect.On); {
		case trait != nil:
			parts = append(parts, trait.Name+" "+ui.When(!trait.Signed && effect.By > 0, "+")+TraitValue(trait, effect.By))
		case effect.On == "skill":
			parts = append(parts, SkillName(d, effect.Skill)+" rolls "+by)
		case effect.On == "resistance":
			parts = append(parts, "Rads stopped "+by+"%")
		case effect.On == "hide":
			parts = append(parts, "Melee armour "+by)
		default:
			parts = append(parts, Capital(effect.On)+"\u00a0"+by)
		}
	}
	if parts == nil {
		return "No effect"
	}
	return strings.Join(parts, ", ")
}

// Goal words a check's odds: "5+, 60%".
func Goal(check w2201.Check) string {
	return Needs(check) + ", " + strconv.Itoa(check.Percent()) + "%"
}

// Needs words the face that passes a check.
func Needs(check w2201.Check) string {
	switch needs := check.Needs(); {
	case needs <= 1:
		return "any"
	case needs > w2201.Die:
		return "none"
	default:
		return strconv.Itoa(needs) + "+"
	}
}

// Hurts sums up what is wrong with a body, apart from lost life.
func Hurts(d *w2201.Data, c *w2201.Character) string {
	state := c.State(d)
	if state == w2201.Dead {
		return "dead"
	}
	treated := len(c.Wounds) - c.Bleeding()
	return ui.Dotted(
		ui.When(state != w2201.Conscious, state.String()+ui.When(state == w2201.Critical && c.Stable, ", stable")),
		ui.When(c.Bleeding() > 0, ui.Count(c.Bleeding(), "wound", "wounds")+" bleeding"),
		ui.When(treated > 0, ui.Count(treated, "wound", "wounds")+" treated"),
		ui.When(c.Stamina <= 0, "exhausted"),
		ui.When(c.Lent > 0, strconv.Itoa(c.Lent)+" life on loan"),
	)
}

// Protection words what armour and hide stop; it is empty if nothing.
func Protection(c *w2201.Character) string {
	melee, shot, blast := c.Protection(w2201.Melee), c.Protection(w2201.Shot), c.Protection(w2201.Blast)
	if melee+shot+blast == 0 {
		return ""
	}
	return strconv.Itoa(melee) + "/" + strconv.Itoa(shot) + "/" + strconv.Itoa(blast)
}

// Guard words what an attack on someone is up against.
func Guard(d *w2201.Data, c *w2201.Character) string {
	guard := "hit on " + strconv.Itoa(c.Defence(d))
	if armour := Protection(c); armour != "" {
		return guard + " · armour " + armour
	}
	return guard
}

// Injury words what got through, and what it did.
func Injury(injury w2201.Injury) string {
	return ui.When(injury.Stopped > 0, fmt.Sprintf("%d − %d armour: ", injury.Damage, injury.Stopped)) +
		strconv.Itoa(injury.Taken) + " life lost" +
		ui.When(injury.WoundDays > 0, ", and a "+strconv.Itoa(injury.WoundDays)+"-day wound")
}

// Aim words an attack's modifiers.
func Aim(aim w2201.Aim) string {
	var parts []string
	add := func(value int, what string) {
		if value != 0 {
			parts = append(parts, ui.Signed(value)+" "+what)
		}
	}
	add(max(aim.Skill, 0), "skill")
	add(min(aim.Skill, 0), "untrained")
	add(aim.Accuracy, "accuracy")
	add(aim.Fatigue, "exhausted")
	add(aim.Crowd, "outnumbered")
	add(aim.Situation, "situation")
	return strings.Join(parts, " ")
}

// Cares words a medic's checks on one patient.
func Cares(given []w2201.Care) string {
	var parts []string
	for _, care := range given {
		result := "wound " + ui.When(!care.Passed(), "not ") + "treated"
		if care.Stabilising {
			result = ui.When(!care.Passed(), "not ") + "stabilised"
		}
		parts = append(parts, fmt.Sprintf("%s (%d against %d)", result, care.Total(), care.Target))
	}
	return Capital(strings.Join(parts, ", ")) + "."
}
