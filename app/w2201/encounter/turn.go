package encounter

import (
	"slices"
	"strconv"

	"wasteland/app/rolllog"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/random"
	"wasteland/rules/w2201"
)

// Auto plays no more than a phone can draw without a pause, and sends only
// its latest rolls to the roll log, which is saved whole for each.
const (
	longestRun = 12
	mostLogged = 5
)

// order is the attack that the actor is set to make: their last one, as far as
// it still makes sense.
func (v *view) order(d *w2201.Data, actor *w2201.Fighter) w2201.Order {
	order := v.orders[actor.Key]
	order.Attacker = actor.Key
	return v.now().Mend(d, order)
}

// tap aims at a fighter during a turn, and otherwise opens their details.
func (v *view) tap(key int, order w2201.Order) {
	d, s := game.Data(v.env), v.now()
	actor, target := s.Fighter(order.Attacker), s.Fighter(key)
	if actor == nil || actor == target || target.Fled || target.State(d) == w2201.Dead {
		v.openFighter(key)
		return
	}
	weapon := actor.Weapon(d, order.Weapon)
	switch at := slices.Index(order.Targets, key); {
	case weapon == nil || weapon.Harm() != w2201.Blast:
		order.Targets = []int{key}
	case at < 0:
		order.Targets = append(slices.Clone(order.Targets), key)
	case len(order.Targets) > 1:
		order.Targets = slices.Delete(slices.Clone(order.Targets), at, at+1)
	}
	order.Merciless = !target.Standing(d)
	v.orders[actor.Key] = order
}

func (v *view) turn(d *w2201.Data, actor *w2201.Fighter, order w2201.Order) []*ui.Node {
	s := v.now()
	next := tracker.Next(func() { v.act("Pass", func(*session, *w2201.Data, random.Source) error { return nil }) })
	if s.Decided(d) && !order.Merciless {
		return []*ui.Node{tracker.Bar(tracker.Act("primary", "Parting", "the fight is over", func() { v.goTo(w2201.PartingStep) }), next)}
	}
	return []*ui.Node{v.weapons(d, actor, order), v.options(d, actor, order), tracker.Bar(v.attackButton(d, actor, order), next)}
}

// act takes the actor's one action, and passes the turn on.
func (v *view) act(label string, action func(*session, *w2201.Data, random.Source) error) {
	v.roll(label, func(s *session, d *w2201.Data, src random.Source) error {
		err := action(s, d, src)
		s.Next(d)
		return err
	})
}

func (v *view) weapons(d *w2201.Data, actor *w2201.Fighter, order w2201.Order) *ui.Node {
	var chips []*ui.Node
	for _, weapon := range actor.Weapons(d) {
		left, limited := actor.Attacks(weapon)
		chips = append(chips, ui.Toggle(game.Marked(weapon.Name, weapon.Pack)+ui.When(limited, " ("+strconv.Itoa(left)+")"), weapon.ID == order.Weapon, func(bool) {
			order.Weapon, order.Targets = weapon.ID, order.Targets[:min(len(order.Targets), 1)]
			if len(order.Targets) == 1 {
				order.Targets = v.now().Caught(d, weapon, v.now().Fighter(order.Targets[0]))
			}
			v.orders[actor.Key] = order
		}).Flag("disabled", limited && left == 0))
	}
	return tracker.Chips("Weapon", chips...)
}

func (v *view) options(d *w2201.Data, actor *w2201.Fighter, order w2201.Order) *ui.Node {
	shift := func(icon, label string, by int) *ui.Node {
		return ui.IconButton(icon, label, func() {
			order.Situation += by
			v.orders[actor.Key] = order
		})
	}
	var auto *ui.Node
	if run := v.now().Run(d); len(run) > 1 && actor.Standing(d) {
		run = run[:min(len(run), longestRun)]
		auto = ui.Button("small", "Auto ×"+strconv.Itoa(len(run)), func() { v.playOut(run) })
	}
	return tracker.Chips("Modifier and other actions",
		shift("minus", "Harder to hit", -1), ui.Span("situation", ui.Signed(order.Situation)), shift("plus", "Easier to hit", 1),
		ui.Button("small", "Flee "+strconv.Itoa(v.now().FleePercent(d, actor))+"%", func() {
			v.act("Flee", func(s *session, d *w2201.Data, src random.Source) error {
				s.tellFlight(actor.Name, s.Flee(d, s.Fighter(actor.Key), src))
				return nil
			})
		}).Flag("disabled", !actor.Standing(d)),
		ui.If(actor.Gear.For(w2201.Stimulant).Count > 0, ui.Button("small", "Stimulant", func() { v.act("Stimulant", stimulate(actor.Key, actor.Key)) })),
		auto,
	)
}

// playOut has each fighter of a run make the attack that they are set to make.
func (v *view) playOut(run []int) {
	v.roll("Auto", func(s *session, d *w2201.Data, src random.Source) error {
		var hits []link
		attacks := 0
		for _, key := range run {
			if s.Turn != key || s.Decided(d) {
				continue // They have fallen since the run began, or have nobody left to fight.
			}
			order := v.orders[key]
			order.Attacker, order.Merciless = key, false
			order = s.Mend(d, order)
			// Someone with nothing to attack with passes.
			if attack, err := s.Attack(d, order, src); err == nil {
				s.tellAttack(order, attack)
				attacks++
				if last := s.Log[len(s.Log)-1]; last.Tone == rolllog.Good {
					hits = append(hits, link{Text: last.Headline})
				}
			}
			s.Next(d)
		}
		s.rolls = s.rolls[max(len(s.rolls)-mostLogged, 0):]
		s.tell(line{Headline: ui.Count(attacks, "attack", "attacks") + ", " + ui.Count(len(hits), "hit", "hits"), Chain: hits})
		return nil
	})
}

func stimulate(giver, patient int) func(*session, *w2201.Data, random.Source) error {
	return func(s *session, d *w2201.Data, src random.Source) error {
		lent, err := s.Fighter(giver).Stimulate(d, &s.Fighter(patient).Character, src)
		if err == nil {
			s.tellStimulant(s.Fighter(patient).Name, lent)
		}
		return err
	}
}

func (v *view) attackButton(d *w2201.Data, actor *w2201.Fighter, order w2201.Order) *ui.Node {
	s, weapon := v.now(), actor.Weapon(d, order.Weapon)
	if weapon == nil || len(order.Targets) == 0 || !actor.Standing(d) {
		return tracker.Act("primary", "Attack", "not possible now", func() {}).Flag("disabled", true)
	}
	target, others := s.Fighter(order.Targets[0]), len(order.Targets)-1
	aim := actor.Aim(d, weapon, s.Foes(d, actor), order.Situation)
	detail := ui.Dotted(game.Goal(w2201.Check{Target: aim.HitsOn(target.Defence(d))}), game.Damage(weapon, actor.DamageBonus(d, weapon)))
	return tracker.Act("primary", "Attack "+target.Name+ui.When(others > 0, " and "+strconv.Itoa(others)+" more"), detail, func() {
		remembered := order
		remembered.Merciless = false
		v.orders[actor.Key] = remembered
		v.act("Attack", func(s *session, d *w2201.Data, src random.Source) error {
			attack, err := s.Attack(d, order, src)
			if err == nil {
				s.tellAttack(order, attack)
			}
			return err
		})
	})
}
