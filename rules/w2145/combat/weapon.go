package combat

import (
	"wasteland/rules/dice"
	"wasteland/rules/w2145"
)

// Weapon is a weapon, or a monster's own attack, in one fighter's hands.
type Weapon struct {
	w2145.Weapon
	// Target is the fighter's, before modifiers. Usual means the table's
	// target for monsters instead.
	Target int  `json:"target,omitempty"`
	Usual  bool `json:"usual,omitempty"`
	// Supply is where its spare ammunition is, if it takes any.
	Supply int `json:"supply,omitempty"`
	// Least and Most bound one damage roll, so that tactics need no odds.
	Least int `json:"least,omitempty"`
	Most  int `json:"most,omitempty"`
}

// Arm is the state of one weapon.
type Arm struct {
	// Loaded is the ammunition in it, or the number left of a single-use weapon.
	Loaded int `json:"loaded,omitempty"`
	// Progress counts the actions spent on loading a shot or placing a mine.
	Progress int `json:"progress,omitempty"`
	// Unready marks a half-rate weapon that has fired.
	Unready bool `json:"unready,omitempty"`
	Broken  bool `json:"broken,omitempty"`
	// Thrown counts recoverable weapons that lie on the field.
	Thrown int `json:"thrown,omitempty"`
}

// Obstacle is why something cannot be done.
type Obstacle int

// The obstacles. Clear means that there is none.
const (
	Clear Obstacle = iota
	TooFar
	Empty
	Unready
	Broken
	NoDetonator
	NoWeapon
	NoAmmo
	Full
	NoBurst
	NoneLeft
	PastHelp
	AlreadyTreated
)

// Error lets an Obstacle other than Clear be returned as an error.
func (o Obstacle) Error() string {
	return [...]string{
		Clear:          "",
		TooFar:         "The target is too far away",
		Empty:          "The weapon is empty",
		Unready:        "The weapon must be readied first",
		Broken:         "The weapon is broken",
		NoDetonator:    "The charge needs a detonator",
		NoWeapon:       "There is nothing to attack with",
		NoAmmo:         "There is no spare ammunition",
		Full:           "The weapon needs no loading",
		NoBurst:        "Suppression takes a longer burst than this weapon can fire",
		NoneLeft:       "There are none left",
		PastHelp:       "The dead cannot be healed",
		AlreadyTreated: "That patient has already been treated",
	}[o]
}

// FeedsItself reports whether loading is part of attacking with the weapon.
func (w *Weapon) FeedsItself() bool { return w.LoadRounds == 0 && w.Capacity <= w.ShotCost() }

// Shots is the number of bullets or blows that a weapon has ready.
func (f *Fighter) Shots(weapon int) int {
	w, loaded := &f.Weapons[weapon], f.Arms[weapon].Loaded
	switch {
	case w.SingleUse:
		return loaded
	case w.Ammo == "":
		return w.Burst()
	case w.FeedsItself():
		loaded += f.Stock[w.Supply]
	}
	if w.AmmoPerShot > 1 {
		return loaded / w.AmmoPerShot
	}
	return loaded
}

// spends reports whether an attack leaves the weapon any different.
func (w *Weapon) spends() int { return len(w.Ammo) | bit(w.SingleUse) | bit(w.HalfRate) }

// alwaysReady picks out the many weapons that Readiness need not look into.
func (w *Weapon) alwaysReady(arm *Arm) bool {
	return w.spends()|bit(w.Detonator)|bit(w.NeedsDetonator)|bit(arm.Broken)|bit(arm.Unready) == 0
}

// Readiness says what, if anything, keeps a weapon from attacking now.
func (f *Fighter) Readiness(weapon int) Obstacle {
	w, arm := &f.Weapons[weapon], &f.Arms[weapon]
	switch {
	case w.Detonator:
		return NoWeapon
	case arm.Broken:
		return Broken
	case arm.Unready:
		return Unready
	case w.SingleUse && arm.Loaded == 0:
		return NoneLeft
	case w.Ammo != "" && f.Shots(weapon) == 0 && w.Unpowered.IsZero():
		return Empty
	case w.NeedsDetonator && f.detonator() < 0:
		return NoDetonator
	}
	return Clear
}

// detonator finds the fighter's most reliable detonator, or -1.
func (f *Fighter) detonator() int {
	best := -1
	for i := range f.Weapons {
		if f.Weapons[i].Detonator && f.Arms[i].Loaded > 0 && (best < 0 || f.Weapons[i].Modifier > f.Weapons[best].Modifier) {
			best = i
		}
	}
	return best
}

// volley is what one attack with one weapon sends out.
type volley struct {
	// strikes is the number of rolls to hit, and bullets the burst in each.
	strikes, bullets int
	damage           *dice.Expr
	unpowered        bool
}

func (f *Fight) volley(by *Fighter, weapon int, single bool) volley {
	w := &by.Weapons[weapon]
	bullets := 1
	if !single {
		bullets = w.Burst()
	}
	if w.Ammo != "" || w.SingleUse {
		bullets = min(bullets, by.Shots(weapon))
	}
	switch {
	case bullets == 0:
		return volley{1, 1, &w.Unpowered, true}
	case f.attacksTwice(w):
		return volley{bullets, 1, &w.Damage, false}
	}
	return volley{1, bullets, &w.Damage, false}
}

func (f *Fight) attacksTwice(w *Weapon) bool { return f.Switches.TwoAttacks && w.Bullets == 2 }

// longestBurst is the most bullets that can meet DR together.
func (f *Fight) longestBurst(w *Weapon) int {
	if f.attacksTwice(w) {
		return 1
	}
	return w.Burst()
}

// spend uses up the ammunition for some bullets or blows.
func (f *Fight) spend(by, weapon, bullets int) {
	fighter := &f.Fighters[by]
	w, arm := &fighter.Weapons[weapon], &fighter.Arms[weapon]
	if w.HalfRate && w.LoadRounds == 0 && !w.Mine && !w.Detonator {
		arm.Unready = true
	}
	if !w.SingleUse && w.Ammo == "" {
		return
	}
	cost := bullets * max(1, w.AmmoPerShot)
	arm.Loaded -= cost
	if arm.Loaded < 0 {
		fighter.Stock[w.Supply] += arm.Loaded
		arm.Loaded = 0
	}
	if w.Recoverable {
		arm.Thrown += cost
	}
	if f.journal != nil {
		left := arm.Loaded
		if !w.SingleUse && w.FeedsItself() {
			left += fighter.Stock[w.Supply]
		}
		f.note(Event{Kind: Spent, By: by, What: w.Name, Value: cost, Left: left})
	}
	if w.NeedsDetonator {
		if detonator := fighter.detonator(); detonator >= 0 && detonator != weapon {
			f.spend(by, detonator, 1)
		}
	}
}

// Reloadable says what, if anything, makes reloading a weapon pointless.
func (f *Fighter) Reloadable(weapon int) Obstacle {
	w, arm := &f.Weapons[weapon], &f.Arms[weapon]
	switch {
	case arm.Broken:
		return Broken
	case arm.Unready:
		return Clear
	case w.Ammo == "" || w.FeedsItself() || arm.Loaded >= w.Capacity:
		return Full
	case f.Stock[w.Supply] == 0 || arm.Loaded+f.Stock[w.Supply] < w.ShotCost():
		return NoAmmo
	}
	return Clear
}

// Reload spends an action on a weapon. It readies a half-rate weapon and fills
// a magazine; black powder takes several actions for each shot.
func (f *Fight) Reload(by, weapon int) Obstacle {
	fighter := &f.Fighters[by]
	if obstacle := fighter.Reloadable(weapon); obstacle != Clear {
		return obstacle
	}
	w, arm := &fighter.Weapons[weapon], &fighter.Arms[weapon]
	fighter.Acted, arm.Unready = true, false
	room := 0
	if w.Ammo != "" && !w.FeedsItself() {
		room = max(0, min(w.Capacity-arm.Loaded, fighter.Stock[w.Supply]))
	}
	if w.LoadRounds > 0 {
		if arm.Progress++; arm.Progress < w.LoadRounds {
			if f.journal != nil {
				f.note(Event{Kind: Loading, By: by, What: w.Name, Value: arm.Progress, Target: w.LoadRounds})
			}
			return Clear
		}
		arm.Progress, room = 0, min(room, w.ShotCost())
	}
	if room > 0 {
		arm.Loaded += room
		fighter.Stock[w.Supply] -= room
	}
	if f.journal != nil {
		f.note(Event{Kind: Reloaded, By: by, What: w.Name, Value: room, Left: arm.Loaded})
	}
	return Clear
}

// Recover picks up the fighter's thrown weapons.
func (f *Fighter) Recover() {
	for i := range f.Arms {
		f.Arms[i].Loaded += f.Arms[i].Thrown
		f.Arms[i].Thrown = 0
	}
}
