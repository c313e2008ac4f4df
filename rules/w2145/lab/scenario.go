package lab

import (
	"strconv"

	"wasteland/rules/random"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

// MaxFighters is the most that one simulated fight holds.
const MaxFighters = 64

// Scenario is a fight to be played many times.
type Scenario struct {
	Rules   character.Rules `json:"-"`
	Troops  []Troop
	Field   combat.Field
	Tactics combat.Tactics
	Seed    string
}

// Troop fills some places in each fight with fighters drawn from a pool.
type Troop struct {
	Pool []Member
	// Recruits, if not nil, is where the pool came from.
	Recruits *Recruits
	// Count is the number of places. For a Monster, 0 rolls its usual group.
	Count int
	// Monster, if not nil, rolls hit points afresh for each place.
	Monster *w2145.Monster
}

// Member is a fighter that a troop can field.
type Member struct {
	combat.Fighter
	// Label names the line of the results that its fate is counted in. Members
	// of one troop who share a label share a line.
	Label string
}

// Fixed is a troop of one fighter, exactly as it stands.
func Fixed(fighter combat.Fighter) Troop {
	return Troop{Pool: []Member{{fighter, fighter.Name}}, Count: 1}
}

// FromFight plays on from a fight as it stands, started or not.
func FromFight(fight *combat.Fight, tactics combat.Tactics, seed string) *Scenario {
	fight = fight.Clone()
	s := &Scenario{Rules: character.Rules{Data: fight.Data, Switches: fight.Switches}, Field: fight.Field, Tactics: tactics, Seed: seed}
	for _, fighter := range fight.Fighters {
		s.Troops = append(s.Troops, Fixed(fighter))
	}
	return s
}

// Monsters is a troop from the bestiary, standing so many yards from the party.
func Monsters(d *w2145.Data, row *w2145.Monster, count, distance int) Troop {
	// A monster that may be unarmed has a member for each face of that roll.
	faces := 1
	if row.ArmedOn > 0 {
		faces = 6
	}
	troop := Troop{Count: count, Monster: row}
	for face := range faces {
		fighter := combat.Monster(d, row, loadedDie(face+1))
		fighter.Position = distance
		troop.Pool = append(troop.Pool, Member{fighter, row.Name})
	}
	return troop
}

// loadedDie always shows one face.
type loadedDie int

func (face loadedDie) Roll(sides int) int { return min(int(face), sides) }

// draw records which member of which troop fills a place.
type draw struct{ troop, member int }

// dealer sets up a scenario's fights one after another, in the same memory.
type dealer struct {
	*Scenario
	fight, empty combat.Fight
	stream, dice random.Generator
	drawn        []draw
}

func newDealer(s *Scenario) *dealer {
	d := &dealer{Scenario: s, stream: *random.Seeded(s.Seed, "fights")}
	d.fight = *combat.New(s.Rules.Data, s.Rules.Switches, make([]combat.Fighter, MaxFighters)...)
	d.fight.Use(&d.dice)
	d.empty.Field = s.Field
	return d
}

// deal sets up the fight with that number. Each has dice of its own, so it can
// be played alone, and is rolled alike before and after a change to the rules.
func (d *dealer) deal(number int) {
	d.dice, d.drawn = d.stream.Fork(number), d.drawn[:0]
	d.fight.Fighters = d.fight.Fighters[:0]
	d.fight.Reset(&d.empty)
	places := d.fight.Fighters[:MaxFighters]
	for t := range d.Troops {
		troop := &d.Troops[t]
		count := troop.Count
		if count == 0 && troop.Monster != nil {
			count = combat.GroupSize(troop.Monster, &d.dice)
		}
		for range min(count, MaxFighters-len(d.drawn)) {
			member, fighter := 0, &places[len(d.drawn)]
			if len(troop.Pool) > 1 {
				member = d.dice.Roll(len(troop.Pool)) - 1
			}
			fighter.Reset(&troop.Pool[member].Fighter)
			if troop.Monster != nil {
				fighter.MaxHP = combat.MonsterHP(troop.Monster, &d.dice)
				fighter.HP = fighter.MaxHP
			}
			d.drawn = append(d.drawn, draw{t, member})
		}
	}
	d.fight.Fighters = places[:len(d.drawn)]
}

// Deal returns one fight of the scenario, unplayed, and the dice that play it.
// Fights are numbered from 1, and so are fighters who share a name.
func (s *Scenario) Deal(number int) (*combat.Fight, *random.Generator) {
	d := newDealer(s)
	d.deal(number)
	fight, namesakes, numbered := d.fight.Clone(), map[string]int{}, map[string]int{}
	for i := range fight.Fighters {
		namesakes[fight.Fighters[i].Name]++
	}
	for i := range fight.Fighters {
		if fighter := &fight.Fighters[i]; namesakes[fighter.Name] > 1 {
			numbered[fighter.Name]++
			fighter.Own()
			fighter.Name += " " + strconv.Itoa(numbered[fighter.Name])
		}
	}
	return fight, &d.dice
}
