package fight

import (
	"slices"
	"strings"

	"wasteland/app/book"
	"wasteland/app/ui"
	"wasteland/app/w2145/characters"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// usualParty recruits the saved characters who were in the last fight and still live.
func usualParty(env *book.Env) []fight.Recruit {
	ids, _ := env.Device.Get(partyKey)
	return living(players(env, strings.Fields(ids)))
}

func living(recruits []fight.Recruit) []fight.Recruit {
	return slices.DeleteFunc(recruits, func(r fight.Recruit) bool { return r.Fighter.Dead() })
}

func rememberParty(env *book.Env, now *fight.State) {
	var ids []string
	for _, member := range now.Members(combat.Party) {
		if id := now.Origins[member].Character; id != "" {
			ids = append(ids, id)
		}
	}
	if ids != nil {
		prefer(env, partyKey, strings.Join(ids, " "))
	}
}

// players recruits saved characters, passing over any that cannot be opened.
func players(env *book.Env, ids []string) []fight.Recruit {
	var recruits []fight.Recruit
	for _, id := range ids {
		if c, _, err := characters.Saved.Load(env.Store, id); err == nil {
			recruits = append(recruits, fight.Player(characters.Rules(env), id, c))
		}
	}
	return recruits
}

// party is the present party, for the generator's verdict.
func (s *screen) party() []fight.Recruit {
	var party []fight.Recruit
	for _, i := range s.record.Now.Members(combat.Party) {
		party = append(party, fight.Recruit{Fighter: s.record.Now.Fighters[i]})
	}
	return party
}

// partyButton brings in every living saved character or, where there are many, the last party.
func (s *screen) partyButton(take func(join fight.Action)) *ui.Node {
	const largestParty = 8
	if !ui.Live {
		return nil
	}
	saved := readable(s.env, characters.Saved.ID)
	last, _ := s.env.Device.Get(partyKey)
	ids, label := strings.Fields(last), "Add the last party"
	if len(saved) <= largestParty {
		ids, label = nil, "Add all saved characters"
		for _, header := range saved {
			ids = append(ids, header.ID)
		}
		slices.Reverse(ids) // The store lists the latest first.
	}
	absent := living(players(s.env, slices.DeleteFunc(ids, func(id string) bool { return s.record.Now.Playing(id) != combat.Nobody })))
	return ui.If(len(absent) > 0, ui.Button("primary", label, func() { take(fight.Action{Verb: fight.Join, Recruits: absent}) }))
}
