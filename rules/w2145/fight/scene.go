package fight

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"wasteland/rules/data"
	"wasteland/rules/random"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

// MaxGroup is the most that a scene or a roll brings of one kind of foe.
const MaxGroup = MaxFighters / 2

// UsualPartySize stands in for a party that has yet to be chosen.
const UsualPartySize = 4

// AddMonsters reads a scene's "ID", "ID:COUNT" or "ID:party", and rolls up the
// monster's usual group, that many, or one for each of the party.
func (e *Encounter) AddMonsters(d *w2145.Data, text string, party int, source random.Source) error {
	id, number, _ := strings.Cut(text, ":")
	row := data.Find(d.Monsters, id)
	if row == nil {
		return errors.New("names a monster that is not in this table's bestiary")
	}
	count, err := strconv.Atoi(number)
	switch {
	case number == "":
		count = min(combat.GroupSize(row, source), MaxGroup)
	case number == "party":
		count = cmp.Or(party, UsualPartySize)
	case err != nil || count < 1 || count > MaxGroup:
		return fmt.Errorf("must have from 1 to %d of each monster", MaxGroup)
	}
	if e.Foes = append(e.Foes, Monsters(d, row, count, combat.Foes, source)...); row.Ambusher {
		e.Opening = FoesAmbush
	}
	return nil
}

// AddPerson reads a scene's "NAME:HP:DR:TARGET:WEAPON:LOADED".
func (e *Encounter) AddPerson(d *w2145.Data, text string) error {
	malformed := errors.New("must give each person as NAME:HP:DR:TARGET:WEAPON:LOADED")
	parts := strings.Split(text, ":")
	if len(parts) != 6 || parts[0] == "" {
		return malformed
	}
	var figures [4]int
	for i, part := range [...]string{parts[1], parts[2], parts[3], parts[5]} {
		figure, err := strconv.Atoi(part)
		if figures[i] = figure; err != nil || figure < 0 || figure > MaxFigure {
			return malformed
		}
	}
	hp, dr, target, loaded := figures[0], figures[1], figures[2], figures[3]
	weapon := data.Find(d.Weapons, parts[4])
	if weapon == nil {
		return errors.New("names a weapon that is not among this table's")
	}
	person := combat.Person(d, character.Shorten(parts[0], MaxName), max(hp, 1))
	person.Side, person.DR = combat.Foes, dr
	person.AddWeapon(d, weapon, target, loaded)
	person.AddWeapon(d, combat.BareHands(d), d.Figures().Untrained, 0)
	e.Foes = append(e.Foes, Recruit{person, Origin{Calling: person.Name, DropsArms: true}})
	return nil
}
