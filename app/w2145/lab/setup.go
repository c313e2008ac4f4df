package lab

import (
	"cmp"
	"encoding/base64"
	"errors"
	"slices"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/w2145/characters"
	"wasteland/rules/data"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/lab"
)

// Limits on a simulated fight.
const (
	maxParty    = 12
	maxGroups   = 6
	maxDistance = 500
	maxCaps     = 20_000
	usualFights = 10_000
	maxFights   = 1_000_000
)

// setup is a fight as the form and the address describe it.
type setup struct {
	// saved holds the ids of saved characters, and guests the characters that a
	// link carries. With neither, the party is generated.
	saved, guests []string
	rested        bool
	size          int
	kit           lab.Kit

	foes     []group
	distance int
	// ambush is the side that lies in wait: "party", "foes" or neither.
	ambush  string
	tactics combat.Tactics
	seed    string
	fights  int
}

// group is some of one monster. A count of 0 rolls its usual group.
type group struct {
	monster string
	count   int
}

const usualFoe = "rad-dog"

func readSetup(p params, d *w2145.Data) setup {
	s := setup{
		saved: p("party"), guests: p("guest"), rested: p.text("rested") != "",
		size:     p.number("size", lab.UsualParty, 1, maxParty),
		kit:      lab.Kit{Class: p.text("class"), Caps: p.number("caps", 0, 0, maxCaps), Weapon: p.text("weapon"), Armour: p.text("armour")},
		distance: p.number("distance", lab.UsualDistance, 0, maxDistance),
		ambush:   p.text("ambush"),
		tactics: combat.Tactics{
			Spread: p.text("fire") == "spread",
			StimAt: p.number("stim", lab.UsualTactics.StimAt, 0, 100),
			FleeAt: p.number("flee", 0, 0, 100),
		},
		seed:   cmp.Or(p.text("seed"), lab.UsualSeed),
		fights: p.number("fights", usualFights, 1, maxFights),
	}
	for _, text := range p("foe") {
		id, count, _ := strings.Cut(text, ":")
		number, _ := strconv.Atoi(count)
		s.foes = append(s.foes, group{id, max(number, 0)})
	}
	if len(s.foes) == 0 {
		s.foes = []group{{firstOf(d, usualFoe), lab.UsualParty}}
	}
	return s
}

// firstOf is that monster's id or, if homebrew hides it, another's.
func firstOf(d *w2145.Data, id string) string {
	if data.Find(d.Monsters, id) == nil && len(d.Monsters) > 0 {
		return d.Monsters[0].ID
	}
	return id
}

func (s *setup) query() (q query) {
	for _, g := range s.foes {
		q.text("foe", strings.TrimSuffix(g.monster+":"+strconv.Itoa(g.count), ":0"), "")
	}
	q.list("party", s.saved)
	q.text("rested", strconv.FormatBool(s.rested), "false")
	q.number("size", s.size, lab.UsualParty)
	q.text("class", s.kit.Class, "")
	q.number("caps", s.kit.Caps, 0)
	q.text("weapon", s.kit.Weapon, "")
	q.text("armour", s.kit.Armour, "")
	q.number("distance", s.distance, lab.UsualDistance)
	q.text("ambush", s.ambush, "")
	q.text("fire", s.fire(), "focus")
	q.number("stim", s.tactics.StimAt, lab.UsualTactics.StimAt)
	q.number("flee", s.tactics.FleeAt, 0)
	q.text("seed", s.seed, lab.UsualSeed)
	q.number("fights", s.fights, usualFights)
	q.list("guest", s.guests)
	return q
}

func (s *setup) fire() string {
	if s.tactics.Spread {
		return "spread"
	}
	return "focus"
}

// shared is the setup with its saved characters packed in, for another device.
func (s setup) shared(env *book.Env) *setup {
	var packed []string
	for _, id := range s.saved {
		if c, _, err := characters.Saved.Load(env.Store, id); err == nil {
			c.Notes, c.History, c.Fights = "", "", nil
			small, _ := c.Compact()
			packed = append(packed, base64.RawURLEncoding.EncodeToString(small))
		}
	}
	s.saved, s.guests = nil, append(packed, s.guests...)
	return &s
}

func (s *setup) generated() bool { return len(s.saved)+len(s.guests) == 0 }

func unpack(guest string) (*character.Character, error) {
	if small, err := base64.RawURLEncoding.DecodeString(guest); err == nil {
		if c, err := character.Expand(small); err == nil && c.Check() == nil {
			return c, nil
		}
	}
	return nil, errors.New("A character in this link is damaged. The link may have been cut short.")
}

// party loads the characters that the setup names.
func (s *setup) party(env *book.Env) (party []*character.Character, err error) {
	if len(s.saved)+len(s.guests) > maxParty {
		return nil, errors.New("A party holds at most " + strconv.Itoa(maxParty) + " characters.")
	}
	for _, id := range s.saved {
		c, _, err := characters.Saved.Load(env.Store, id)
		if err != nil {
			return nil, errors.New("One of this party " + err.Error() + ". Choose the party again.")
		}
		party = append(party, c)
	}
	for _, guest := range s.guests {
		c, err := unpack(guest)
		if err != nil {
			return nil, err
		}
		party = append(party, c)
	}
	return party, nil
}

// check names anything in the setup that these rules lack or cannot play.
func (s *setup) check(d *w2145.Data, party int) error {
	missing := func(kind, id string) error {
		return errors.New("This table's rules have no " + kind + " " + strconv.Quote(id) + ". It may be someone else's homebrew.")
	}
	fighters := party
	for _, g := range s.foes {
		if data.Find(d.Monsters, g.monster) == nil {
			return missing("monster", g.monster)
		}
		fighters += min(max(g.count, 1), lab.MaxFighters)
	}
	switch kit := s.kit; {
	case fighters > lab.MaxFighters || len(s.foes) > maxGroups:
		return errors.New("A simulated fight holds at most " + strconv.Itoa(lab.MaxFighters) + " fighters, and " + strconv.Itoa(maxGroups) + " groups of foes.")
	case !s.generated():
	case kit.Class != "" && data.Find(d.Classes, kit.Class) == nil:
		return missing("class", kit.Class)
	case kit.Weapon != "" && data.Find(d.Weapons, kit.Weapon) == nil:
		return missing("weapon", kit.Weapon)
	case kit.Armour != "" && data.Find(d.Armour, kit.Armour) == nil:
		return missing("armour", kit.Armour)
	}
	return nil
}

// scenario completes the party's troops with the foes and the field.
func (s *setup) scenario(r character.Rules, party []lab.Troop) *lab.Scenario {
	scenario := &lab.Scenario{Rules: r, Troops: party, Tactics: s.tactics, Seed: s.seed}
	scenario.Field.Ambushed = [2]bool{combat.Party: s.ambush == "foes", combat.Foes: s.ambush == "party"}
	for _, g := range s.foes {
		scenario.Troops = append(scenario.Troops, lab.Monsters(r.Data, data.Find(r.Monsters, g.monster), g.count, s.distance))
	}
	return scenario
}

// resize makes one group of all the foes of a kind.
func (s *setup) resize(monster string, count int) {
	s.foes = append(slices.DeleteFunc(s.foes, func(g group) bool { return g.monster == monster }), group{monster, count})
}
