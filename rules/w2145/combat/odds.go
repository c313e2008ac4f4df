package combat

import (
	"errors"

	"wasteland/rules/odds"
)

// Odds are the exact chances of an attack against its target.
type Odds struct {
	// Hit is the chance of at least one hit.
	Hit float64
	// Drop is the chance that the target is then at zero HP or under; Kill, under.
	Drop, Kill float64
	// Loss is the HP that the target loses.
	Loss odds.Dist
}

// ErrTooManyOutcomes refuses homebrew dice that would take too long to work out.
var ErrTooManyOutcomes = errors.New("That attack has too many outcomes to work out")

const maxOddsWork = 2_000_000

// Odds works out what an attack does at once, without making it.
func (f *Fight) Odds(a *Attack) (Odds, error) { return f.odds(a, false) }

// OddsWithBurns also counts the later burns of a fire that the attack starts.
func (f *Fight) OddsWithBurns(a *Attack) (Odds, error) { return f.odds(a, true) }

// losses are the chances of each HP loss so far. Those in which the target has
// been poisoned are kept apart, because doses never stack.
type losses struct{ clean, poisoned odds.Dist }

func (f *Fight) odds(a *Attack, burns bool) (Odds, error) {
	if obstacle := f.Obstacle(a); obstacle != Clear {
		return Odds{}, obstacle
	}
	// Ammunition is spent on a copy, for weapons that share their supply.
	trial := New(f.Data, f.Switches, f.Fighters[a.By].Clone(), f.Fighters[a.On].Clone())
	shot := *a
	shot.By, shot.On = 0, 1

	sofar := losses{clean: odds.Constant(0)}
	if !f.Poisonable(a.On) {
		sofar = losses{poisoned: odds.Constant(0)}
	}
	var terms Terms
	miss, first := 1.0, true
	for weapon, end := f.weapons(a); weapon < end; weapon++ {
		if trial.Aim(&shot, weapon, &terms) != Clear {
			continue
		}
		shots := trial.volley(&trial.Fighters[0], weapon, a.Single)
		blow, err := f.blow(a, weapon, &terms, &shots, burns)
		if err != nil {
			return Odds{}, err
		}
		for range shots.strikes {
			if (sofar.clean.Len()+sofar.poisoned.Len())*blow.loss.Len()*(1+blow.poison.Len()) > maxOddsWork {
				return Odds{}, ErrTooManyOutcomes
			}
			sofar, miss, first = blow.after(sofar, f.Fighters[a.On].HP, first), miss*blow.miss, false
		}
		if !shots.unpowered {
			trial.spend(0, weapon, shots.strikes*shots.bullets)
		}
	}
	loss, hp := odds.Mix(odds.Part{P: 1, Dist: sofar.clean}, odds.Part{P: 1, Dist: sofar.poisoned}), f.Fighters[a.On].HP
	return Odds{Hit: 1 - miss, Drop: loss.AtLeast(hp), Kill: loss.AtLeast(hp + 1), Loss: loss}, nil
}

// blow holds the chances of one strike.
type blow struct {
	miss, swallow, land float64
	// loss follows a hit that lands. Poison follows it with the chance sicken.
	loss, poison odds.Dist
	sicken       float64
}

func (f *Fight) blow(a *Attack, weapon int, terms *Terms, shots *volley, burns bool) (blow, error) {
	w, on := &f.Fighters[a.By].Weapons[weapon], &f.Fighters[a.On]
	check := terms.Check()
	hit := check.Chance(f.Switches)
	b := blow{miss: 1 - hit, loss: odds.Constant(0)}
	if !on.TooBigToSwallow {
		gulp := odds.Dice(2, d6).AtMost(min(w.SwallowsOn, check.Highest(f.Switches)))
		b.swallow = gulp * (1 - f.swallowSave(on).Chance(f.Switches))
	}
	b.land = hit - b.swallow
	if w.RobotsOnly && !on.Robot {
		return b, nil
	}

	damage, err := shots.damage.Odds()
	if err != nil {
		return b, err
	}
	times, dr := f.Multiplier(a, a.On), f.dr(w, on)
	b.loss = damage.Combine(odds.Dice(1, d6), func(roll, face int) int {
		return Loss(max(0, roll)*BulletsThatHit(face, shots.bullets)*times, dr)
	})
	if burns && w.Burns > 0 {
		if damage, err = w.Damage.Odds(); err != nil {
			return b, err
		}
		burn := damage.Map(func(roll int) int { return Loss(roll, dr) })
		for range w.Burns {
			if b.loss.AddCost(burn) > maxOddsWork {
				return b, ErrTooManyOutcomes
			}
			b.loss = b.loss.Add(burn)
		}
	}
	if w.Poison != nil {
		b.sicken = 1 - f.poisonSave(on, w.Poison).Chance(f.Switches)
		b.poison, err = w.Poison.Damage.Odds()
	}
	return b, err
}

// after adds a strike to the losses so far. Only a first strike is made on a
// target that has dropped.
func (b *blow) after(before losses, hp int, first bool) losses {
	var clean, poisoned odds.Tally
	follow := func(from odds.Dist, into *odds.Tally, sicken float64) {
		for lost, p := range from.All() {
			if lost >= hp && !first {
				into.Add(lost, p)
				continue
			}
			into.Add(lost, p*b.miss)
			if b.swallow > 0 {
				into.Add(max(lost, hp+1), p*b.swallow)
			}
			for more, q := range b.loss.All() {
				total, landed := lost+more, p*b.land*q
				if sicken == 0 || total > hp {
					into.Add(total, landed)
					continue
				}
				into.Add(total, landed*(1-sicken))
				for dose, r := range b.poison.All() {
					poisoned.Add(total+max(0, dose), landed*sicken*r)
				}
			}
		}
	}
	follow(before.clean, &clean, b.sicken)
	follow(before.poisoned, &poisoned, 0)
	return losses{clean.Dist(), poisoned.Dist()}
}
