package balance

import (
	"fmt"
	"strings"

	"wasteland/rules/data"
	"wasteland/rules/random"
	"wasteland/rules/w2201"
)

// Study is one table of results, with the claims that it failed to bear out.
type Study struct {
	Name     string
	Failures []string
	lines    []string
}

// Studies runs them all.
func Studies(d *w2201.Data) []*Study {
	return []*Study{evenMatches(d), guns(d), aftermath(d), armour(d), attributes(d), trades(d)}
}

// Markdown is the table as the rulings page prints it.
func (s *Study) Markdown() string { return strings.Join(s.lines, "\n") + "\n" }

func study(name string, columns ...string) *Study {
	s := &Study{Name: name}
	s.row(columns...)
	s.lines = append(s.lines, "|---"+strings.Repeat("|--:", len(columns)-1)+"|")
	return s
}

func (s *Study) row(cells ...string) { s.lines = append(s.lines, "| "+strings.Join(cells, " | ")+" |") }

func (s *Study) claim(holds bool, claim string) {
	if !holds {
		s.Failures = append(s.Failures, claim)
	}
}

func pc(percent float64) string { return fmt.Sprintf("%.0f%%", percent) }

func name(d *w2201.Data, id string) string {
	gear, _ := d.Gear(id)
	return gear.Goods().Name
}

func evenMatches(d *w2201.Data) *Study {
	s := study("even matches", "Both have", "First side wins", "Rounds", "Loser dies at once", "Winner is wounded")
	deaths := map[string]float64{}
	for _, weapon := range []string{"fists", "pipe", "bow", "handgun", "rifle"} {
		result := duel(d, weapon, fighter(d, weapon), fighter(d, weapon))
		s.row(name(d, weapon), pc(result.wins), fmt.Sprintf("%.1f", result.rounds), pc(result.deaths), pc(result.woundedWinners))
		s.claim(result.wins > 47 && result.wins < 53, weapon+": each side wins about half")
		deaths[weapon] = result.deaths
	}
	s.claim(deaths["fists"] == 0, "a fist fight kills nobody")
	s.claim(deaths["handgun"] >= 10 && deaths["handgun"] > deaths["bow"], "one gunfight in ten kills outright, and bows kill less")
	return s
}

func guns(d *w2201.Data) *Study {
	s := study("guns", "A handgun against", "The handgun wins")
	for _, weapon := range []string{"fists", "cooking-knife", "bow"} {
		wins := duel(d, "gun-"+weapon, fighter(d, "handgun"), fighter(d, weapon)).wins
		s.row(name(d, weapon), pc(wins))
		s.claim(wins > 70, "a handgun usually beats "+weapon)
	}
	return s
}

func aftermath(d *w2201.Data) *Study {
	s := study("aftermath", "Dead within a week", "No medic", "Medic 1", "Medic 3")
	gun := data.Find(d.Weapons, "handgun")
	for _, test := range []struct {
		label   string
		bullets int
	}{{"After one bullet", 1}, {"After three bullets", 3}, {"After four bullets", 4}} {
		var dead [3]float64
		for column, level := range []int{0, 1, 3} {
			src, deaths := random.Seeded("balance", test.label), 0
			for range Trials {
				party := w2201.Party{{Bought: d.Average()}}
				party[0].Restore(d)
				for range test.bullets {
					party[0].Hurt(d, gun.Damage.Total(src), gun.Harm())
				}
				party.Advance(d, w2201.Plan{Hours: w2201.Week, Pace: w2201.Resting, Visitor: level}, src)
				if party[0].State(d) == w2201.Dead {
					deaths++
				}
			}
			dead[column] = percent(deaths)
		}
		s.row(test.label, pc(dead[0]), pc(dead[1]), pc(dead[2]))
		s.claim(dead[0] == 100, "an untreated bullet wound always kills")
		s.claim(dead[1] < dead[0] && dead[2] <= dead[1], "a medic helps, and a better one no less")
	}
	return s
}

// stopped is the exact share of a weapon's damage that an armour absorbs.
func stopped(d *w2201.Data, armourID, weaponID string) float64 {
	weapon := data.Find(d.Weapons, weaponID)
	damage, err := weapon.Damage.Odds()
	if err != nil {
		panic(err)
	}
	var absorbed float64
	for rolled, chance := range damage.All() {
		wearer := fighter(d, "fists", armourID)
		absorbed += chance * float64(wearer.Hurt(d, rolled, weapon.Harm()).Stopped)
	}
	return 100 * absorbed / damage.Mean()
}

func armour(d *w2201.Data) *Study {
	s := study("armour", "Damage stopped", "Pipe", "Handgun", "Rifle", "Grenade")
	type shares struct{ club, gun, rifle, blast float64 }
	by := map[string]shares{}
	for _, row := range d.Armour {
		share := shares{stopped(d, row.ID, "pipe"), stopped(d, row.ID, "handgun"), stopped(d, row.ID, "rifle"), stopped(d, row.ID, "grenade")}
		by[row.ID] = share
		s.row(row.Name, pc(share.club), pc(share.gun), pc(share.rifle), pc(share.blast))
	}
	riot, vest, flak, kevlar := by["riot-armour"], by["bulletproof-vest"], by["flak-jacket"], by["military-kevlar"]
	s.claim(riot.club > 25 && riot.club < 60 && riot.gun == 0, "riot armour stops part of a blow and none of a bullet")
	s.claim(vest.gun > 60 && vest.club == 0, "a vest stops most of an ordinary bullet")
	s.claim(flak.club > 60 && flak.gun > 60 && flak.rifle > 50, "flak stops most of an ordinary weapon and half of a large round")
	s.claim(kevlar.gun > 80 && kevlar.club >= flak.club && kevlar.blast >= flak.blast, "Kevlar is best against bullets and as good against the rest")
	return s
}

func attributes(d *w2201.Data) *Study {
	s := study("attributes", "Attribute", "Pipe, low", "Pipe, high", "Handgun, low", "Handgun, high")
	for _, attribute := range d.Attributes {
		var wins []float64
		for _, weapon := range []string{"pipe", "handgun"} {
			for _, score := range []int{2, 8} {
				c, rival := fighter(d, weapon), fighter(d, weapon)
				c.Bought = c.Bought.With(w2201.Attribute(attribute.ID), score)
				c.Restore(d)
				master(d, &c)
				master(d, &rival)
				wins = append(wins, duel(d, weapon, c, rival).wins)
			}
		}
		s.row(attribute.Name, pc(wins[0]), pc(wins[1]), pc(wins[2]), pc(wins[3]))
		s.claim(attribute.ID == string(w2201.Allure) || max(wins[1]-wins[0], wins[3]-wins[2]) > 5, attribute.Name+" matters in a fight")
	}
	return s
}

// master buys the character's one skill again, as high as creation allows.
func master(d *w2201.Data, c *w2201.Character) {
	goal := c.Skills[0]
	c.Skills = nil
	for goal.Level = 1; c.CanBuy(d, goal) == nil; goal = goal.Next() {
		c.SetSkill(goal)
	}
}

func trades(d *w2201.Data) *Study {
	const runs, dealsEach = 200, 10
	s := study("trades", "Allure", "Met as a friend", "Price of a handgun", "Wealth kept, on average", "At best")
	src, catalogue := random.Seeded("balance", "trades"), d.Catalogue()
	var lastFriendly, lastKept float64
	for _, allure := range []int{2, 5, 8, 10} {
		start := w2201.Character{Bought: d.Average().With(w2201.Allure, allure), Gear: catalogue}
		traits := start.Traits(d)
		var kept, best float64
		for range runs {
			c := start.Clone()
			for range dealsEach {
				deal := w2201.Deal{Get: w2201.Pile{catalogue[src.Roll(len(catalogue))-1].Times(src.Roll(3))}}
				deal.Give = deal.Sweetener(d, &c)
				before := c.Gear.Value()
				_, err := deal.Accept(d, &c, deal.Get)
				s.claim(err == nil && c.Gear.Value() <= before, "each deal closes, and none gains value")
			}
			share := 100 * float64(c.Gear.Value()) / float64(start.Gear.Value())
			kept, best = kept+share/runs, max(best, share)
		}
		friendly := float64(w2201.Check{Bonus: traits.Reaction, Target: data.Find(d.Reactions, "friendly").From}.Percent())
		s.row(fmt.Sprint(allure), pc(friendly), fmt.Sprint(w2201.Price(data.Find(d.Weapons, "handgun").Value, traits.Markup)), pc(kept), pc(best))
		s.claim(friendly > lastFriendly && kept > lastKept, "more Allure wins more friends and better deals")
		lastFriendly, lastKept = friendly, kept
	}
	return s
}
