package lab

import (
	"strconv"

	"wasteland/rules/data"
	"wasteland/rules/random"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

// The lab's usual fight.
const (
	UsualParty    = 4
	UsualDistance = 20
	UsualSeed     = "playtest"
	// PoolSize is the number of characters that generated parties are drawn from.
	PoolSize = 200
)

// UsualTactics focus fire, take a stim at half HP, and never flee.
var UsualTactics = combat.Tactics{StimAt: combat.UsualStimAt}

// Kit says how generated characters are made. The zero value is a starting
// character of any class, who shops for itself.
type Kit struct {
	Class string
	// Caps are added to the starting roll before shopping.
	Caps int
	// Weapon and Armour, if set, are issued free in place of the character's own.
	Weapon, Armour string
}

// IssuedAttacks is how many full attacks an issued weapon has ammunition for.
const IssuedAttacks = 10

// Recruits is a pool of generated characters, which takes the classes in turn.
type Recruits struct {
	Rules character.Rules `json:"-"`
	Kit   Kit
	Seed  string
	Pool  []Member `json:"-"`
}

// Recruit makes a whole pool at once.
func Recruit(r character.Rules, kit Kit, seed string) *Recruits {
	return (&Recruits{Rules: r, Kit: kit, Seed: seed}).Fill()
}

// For returns this pool if it is the one described, and otherwise an empty one that is. The pool may be nil.
func (p *Recruits) For(r character.Rules, kit Kit, seed string) *Recruits {
	if p != nil && p.Rules == r && p.Kit == kit && p.Seed == seed {
		return p
	}
	return &Recruits{Rules: r, Kit: kit, Seed: seed}
}

// Fill adds the characters that the pool still lacks.
func (p *Recruits) Fill() *Recruits {
	for p.Step() {
	}
	return p
}

// Step adds a character, and reports whether the pool needs more.
func (p *Recruits) Step() bool {
	if len(p.Pool) < PoolSize {
		c := p.Character(len(p.Pool))
		p.Pool = append(p.Pool, Member{c.Fighter(p.Rules), c.Calling(p.Rules)})
	}
	return len(p.Pool) < PoolSize
}

// Character makes the pool's character with that index.
func (p *Recruits) Character(index int) *character.Character {
	r, wish := p.Rules, character.Wish{Class: p.Kit.Class}
	if wish.Class == "" && len(r.Classes) > 0 {
		wish.Class = r.Classes[index%len(r.Classes)].ID
	}
	dice := random.Seeded(p.Seed, "recruit "+strconv.Itoa(index))
	c := character.Random(r, wish, dice)
	if p.Kit.Caps > 0 {
		c.Caps += p.Kit.Caps
		c.Outfit(r, dice)
	}
	p.Kit.issue(r, c)
	return c
}

func (k Kit) issue(r character.Rules, c *character.Character) {
	if weapon := data.Find(r.Weapons, k.Weapon); weapon != nil {
		for _, item := range c.Carried(character.Weapon) {
			c.Add(r, item.Thing, -item.Count)
		}
		if _, trained := c.Trained(weapon.Skill); !trained {
			c.Skills = append(c.Skills, character.Skill{ID: weapon.Skill})
		}
		count := 1
		if weapon.SingleUse {
			count = IssuedAttacks
		}
		c.Add(r, character.Thing{Kind: character.Weapon, ID: weapon.ID}, count)
		if detonator := cheapestDetonator(r.Data); weapon.NeedsDetonator && detonator != nil {
			c.Add(r, character.Thing{Kind: character.Weapon, ID: detonator.ID}, count)
		}
		if weapon.Ammo != "" {
			c.Add(r, character.Thing{Kind: character.Ammo, ID: weapon.Ammo}, IssuedAttacks*weapon.Burst()*weapon.ShotCost())
			c.Load(r, weapon)
		}
	}
	if armour := data.Find(r.Armour, k.Armour); armour != nil {
		c.Add(r, character.Thing{Kind: character.Armour, ID: armour.ID}, 1)
		c.Wear(armour.ID)
	}
}

// Party draws so many from the pool for each fight.
func (p *Recruits) Party(size int) Troop { return Troop{Pool: p.Pool, Recruits: p, Count: size} }

// Against is the usual fight between a generated party and some foes.
func (p *Recruits) Against(foes ...Troop) *Scenario {
	return &Scenario{Rules: p.Rules, Troops: append([]Troop{p.Party(UsualParty)}, foes...), Tactics: UsualTactics, Seed: p.Seed}
}
