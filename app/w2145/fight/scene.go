package fight

import (
	"errors"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/w2145/characters"
	"wasteland/rules/w2145/fight"
)

// stageFromAddress sets up the fight that a stat block, a scene or a prepared
// encounter links to.
func (s *screen) stageFromAddress() error {
	party := usualParty(s.env)
	encounter, err := encounterAt(s.env, len(party))
	if err != nil {
		return err
	}
	staged, err := encounter.Stage(characters.Rules(s.env), party)
	if err == nil {
		s.record = staged
	}
	return err
}

func encounterAt(env *book.Env, party int) (*fight.Encounter, error) {
	if id := env.Query("encounter"); id != "" {
		encounter, _, err := encounters.Load(env.Store, id)
		return encounter, err
	}
	e := &fight.Encounter{Distance: fight.UsualDistance}
	if yards, err := strconv.Atoi(env.Query("distance")); err == nil {
		e.Distance = yards
	}
	monsters, people := env.QueryAll("monster"), env.QueryAll("person")
	if len(monsters)+len(people) > fight.MaxFighters {
		return nil, errors.New("has more than " + strconv.Itoa(fight.MaxFighters) + " fighters")
	}
	for _, text := range monsters {
		if err := e.AddMonsters(tables(env), text, party, env.Dice); err != nil {
			return nil, err
		}
	}
	for _, text := range people {
		if err := e.AddPerson(tables(env), text); err != nil {
			return nil, err
		}
	}
	return e, nil
}
