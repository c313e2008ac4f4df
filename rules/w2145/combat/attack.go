package combat

import "wasteland/rules/w2145"

// Attack makes an attack, or says why it cannot be made. An attacker with
// several strikes stops when its target drops. A mine goes off at once, as if
// the target had stepped on it.
func (f *Fight) Attack(a *Attack) Obstacle {
	by, on, terms := &f.Fighters[a.By], &f.Fighters[a.On], &f.terms
	struck, least := false, NoWeapon
	for weapon, end := f.weapons(a); weapon < end && (!struck || on.HP > 0); weapon++ {
		if obstacle := f.Aim(a, weapon, terms); obstacle != Clear {
			if a.Weapon != AllAttacks {
				return obstacle
			}
			least = min(least, obstacle)
			continue
		}
		w := &by.Weapons[weapon]
		if w.spends()|w.Bullets == 0 {
			f.strike(a, weapon, terms, &volley{strikes: 1, bullets: 1, damage: &w.Damage})
			struck = true
			continue
		}
		shots := f.volley(by, weapon, a.Single)
		fired := 0
		for strike := 0; strike < shots.strikes && (!struck || on.HP > 0); strike++ {
			f.strike(a, weapon, terms, &shots)
			struck, fired = true, fired+shots.bullets
		}
		if !shots.unpowered {
			f.spend(a.By, weapon, fired)
		}
	}
	if !struck {
		return least
	}
	by.Acted = true
	return Clear
}

// BulletsThatHit reads the d6 that follows a burst's hit.
func BulletsThatHit(face, fired int) int { return (face*fired + d6 - 1) / d6 }

// strike is one roll to hit, and all that follows from it.
func (f *Fight) strike(a *Attack, weapon int, terms *Terms, shots *volley) {
	by := &f.Fighters[a.By]
	w := &by.Weapons[weapon]
	total, hit := f.Check(HitRoll, a.By, a.On, terms.Check())
	if f.journal != nil {
		f.last().What, f.last().Terms = w.Name, new(*terms)
	}
	if hit {
		f.land(a, weapon, total, shots)
	}
	if w.BreaksOn > 0 && total >= w.BreaksOn {
		by.Arms[weapon].Broken = true
		if f.journal != nil {
			f.note(Event{Kind: Broke, By: a.By, What: w.Name})
		}
	}
}

// land rolls a hit's damage, and deals it to everyone it reaches.
func (f *Fight) land(a *Attack, weapon, attackRoll int, shots *volley) {
	w := &f.Fighters[a.By].Weapons[weapon]
	if attackRoll <= w.SwallowsOn && f.swallow(a.By, a.On) {
		return
	}
	hits := 1
	if shots.bullets > 1 {
		hits = BulletsThatHit(f.die(BurstRoll, a.By, a.On), shots.bullets)
		if f.journal != nil {
			f.last().Value, f.last().Target = hits, shots.bullets
		}
	}
	damage := max(0, f.Roll(DamageRoll, a.By, a.On, shots.damage)) * hits
	if w.Blast == 0 {
		f.harm(a, weapon, a.On, damage)
		return
	}
	for victim := range f.Fighters {
		if f.Caught(a, w.Blast, victim) {
			f.harm(a, weapon, victim, damage)
		}
	}
}

// harm is what a hit does to one victim.
func (f *Fight) harm(a *Attack, weapon, victim, damage int) {
	w, on := &f.Fighters[a.By].Weapons[weapon], &f.Fighters[victim]
	if w.RobotsOnly && !on.Robot {
		if f.journal != nil {
			f.note(Event{Kind: Unharmed, By: a.By, On: victim, What: w.Name})
		}
		return
	}
	f.wound(a.By, victim, damage, f.Multiplier(a, victim), f.dr(w, on))
	if w.Burns|bit(w.Poison != nil) == 0 {
		return
	}
	if w.Burns > 0 && !on.Dead() {
		f.ignite(a.By, weapon, victim)
	}
	if w.Poison != nil && !on.Dead() && f.Poisonable(victim) {
		f.poison(a.By, weapon, victim)
	}
}

// dr is the damage resistance that a weapon meets.
func (f *Fight) dr(w *Weapon, on *Fighter) int {
	if w.Pierces(f.Switches) {
		return 0
	}
	return on.DR
}

// Loss is the HP that damage takes through damage resistance.
func Loss(damage, dr int) int { return max(0, damage-dr) }

func (f *Fight) wound(by, on, damage, times, dr int) {
	lost := Loss(damage*times, dr)
	f.Fighters[on].HP -= lost
	if f.journal != nil {
		f.note(Event{Kind: Wounded, By: by, On: on, Value: damage * times, Times: times, DR: dr, Lost: lost, Left: f.Fighters[on].HP})
	}
}

// Hurt deals damage that no attack rolled for, such as a fall.
func (f *Fight) Hurt(on, damage int, ignoresDR bool) {
	dr := f.Fighters[on].DR
	if ignoresDR {
		dr = 0
	}
	f.wound(Nobody, on, max(0, damage), 1, dr)
}

func (f *Fight) swallowSave(on *Fighter) w2145.Check {
	return w2145.Check{Kind: w2145.AttributeCheck, Target: on.DEX + f.radPenalty(on)}
}

// swallow reports whether the victim is eaten.
func (f *Fight) swallow(by, victim int) bool {
	on := &f.Fighters[victim]
	if on.TooBigToSwallow {
		return false
	}
	if _, escaped := f.Check(SwallowSave, victim, by, f.swallowSave(on)); escaped {
		return false
	}
	on.HP = min(on.HP, -1)
	if f.journal != nil {
		f.note(Event{Kind: Swallowed, By: by, On: victim})
	}
	return true
}

// CanSuppress says why the attack's burst cannot pin its target down.
func (f *Fight) CanSuppress(a *Attack) Obstacle {
	if a.Weapon == AllAttacks {
		return NoBurst
	}
	if obstacle := f.Obstacle(a); obstacle != Clear {
		return obstacle
	}
	if f.volley(&f.Fighters[a.By], a.Weapon, false).bullets < f.Data.Figures().SuppressBullets {
		return NoBurst
	}
	return Clear
}

// Suppress spends a burst to spoil the target's next turn rather than hurt it.
func (f *Fight) Suppress(a *Attack) Obstacle {
	if obstacle := f.CanSuppress(a); obstacle != Clear {
		return obstacle
	}
	by := &f.Fighters[a.By]
	by.Acted, f.Fighters[a.On].Suppressed = true, true
	if f.journal != nil {
		f.note(Event{Kind: Suppressed, By: a.By, On: a.On, What: by.Weapons[a.Weapon].Name, Value: f.Data.Figures().Suppressed})
	}
	f.spend(a.By, a.Weapon, f.volley(by, a.Weapon, false).bullets)
	return Clear
}
