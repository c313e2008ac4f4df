package fight

import (
	"errors"
	"slices"

	"wasteland/rules/data"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
)

// Verb says what an Action does. Saved fights hold these words.
type Verb string

// The verbs, with the fields that each reads besides By.
const (
	Join     Verb = "join"     // Recruits; Remove lists whom they replace
	Distance Verb = "distance" // Value yards between the sides
	Surprise Verb = "surprise" // Opening
	Nest     Verb = "nest"     // Value is 1 if the foes defend their nest
	Rules    Verb = "rules"    // Switches
	Start    Verb = "start"

	Attack   Verb = "attack"   // On, Item, Aim
	Suppress Verb = "suppress" // On, Item, Aim
	Reload   Verb = "reload"   // Item
	Run      Verb = "run"      // toward On
	Place    Verb = "place"    // Item, at position Value
	Pack     Verb = "pack"     // plays the turns of a whole group
	Next     Verb = "next"
	Simulate Verb = "simulate" // Tactics

	Move      Verb = "move"     // to position Value
	Trip      Verb = "trip"     // By sets off mine Item
	Medicate  Verb = "medicate" // On, Item
	Suffer    Verb = "suffer"   // affliction Item
	Morale    Verb = "morale"
	Sneak     Verb = "sneak"
	Hurt      Verb = "hurt"      // By takes Value damage, less DR
	Irradiate Verb = "irradiate" // By takes Value rads
	Arm       Verb = "arm"       // Weapon
	Edit      Verb = "edit"      // Figure, Item, Value, Text

	End   Verb = "end"
	Share Verb = "share" // Spoils
)

// Action is one thing that the GM does.
type Action struct {
	Verb Verb `json:"verb"`
	// By acts, and On is acted on. Item is one of By's weapons or supplies.
	By    int `json:"by,omitempty"`
	On    int `json:"on,omitempty"`
	Item  int `json:"item,omitempty"`
	Value int `json:"value,omitempty"`
	Aim   Aim `json:"aim,omitzero"`

	Figure   Figure          `json:"figure,omitempty"`
	Text     string          `json:"text,omitempty"`
	Opening  Opening         `json:"opening,omitempty"`
	Recruits []Recruit       `json:"recruits,omitempty"`
	Remove   []int           `json:"remove,omitempty"`
	Weapon   *w2145.Weapon   `json:"weapon,omitempty"`
	Switches *w2145.Switches `json:"switches,omitempty"`
	Tactics  *combat.Tactics `json:"tactics,omitempty"`
	Spoils   *Spoils         `json:"spoils,omitempty"`
}

// Aim holds the choices that go with an attack.
type Aim struct {
	// Band is the id of the range band, if the GM overrides the distance.
	Band     string `json:"band,omitempty"`
	Modifier int    `json:"modifier,omitempty"`
	Single   bool   `json:"single,omitempty"`
	Behind   bool   `json:"behind,omitempty"`
	// Caught lists who a blast strikes, target included, if the GM has ticked them.
	Caught []int `json:"caught,omitempty"`
}

// Reasons for refusing an action.
var (
	ErrDecided   = errors.New("The fight is decided")
	ErrOneSided  = errors.New("A fight needs someone standing on each side")
	errNotNow    = errors.New("That cannot be done at this point in the fight")
	errNoSuchOne = errors.New("That fighter, weapon or supply is not in the fight")
)

func refusal(obstacle combat.Obstacle) error {
	if obstacle == combat.Clear {
		return nil
	}
	return obstacle
}

func within(index, count int) bool { return index >= 0 && index < count }

// play carries the action out on f, and on the parts of next that f lacks.
func (a *Action) play(f *combat.Fight, next *State) error {
	switch a.Verb {
	case Join, Distance, Surprise, Nest, Rules:
		return a.arrange(f, next)
	case Start, Pack, Next, Simulate, Suffer, Morale, End, Share:
		return a.direct(f, next)
	}
	if !next.has(a.By) || !next.has(a.On) {
		return errNoSuchOne
	}
	wasCurrent := f.Current() == a.By
	if err := a.act(f, next.Origins[a.By]); err != nil {
		return err
	}
	switch fighter := &f.Fighters[a.By]; {
	case !wasCurrent:
		// Acting out of turn is the GM's gift, and leaves its own turn whole.
		fighter.Acted, fighter.Moved = next.Fighters[a.By].Acted, next.Fighters[a.By].Moved
	case fighter.Acted || !fighter.Up():
		passTurn(f)
	}
	return nil
}

// act plays what one fighter does, or has done to it.
func (a *Action) act(f *combat.Fight, origin *Origin) error {
	fighter := &f.Fighters[a.By]
	switch hasWeapon := within(a.Item, len(fighter.Weapons)); {
	case a.Verb == Attack && (hasWeapon || a.Item == combat.AllAttacks):
		attack := a.Attack(f.Data)
		if StepIn(f, attack); !fighter.Up() && f.Current() == a.By {
			return nil // It met a mine on the way.
		}
		return refusal(f.Attack(attack))
	case a.Verb == Suppress && hasWeapon:
		return refusal(f.Suppress(a.Attack(f.Data)))
	case a.Verb == Reload && hasWeapon:
		return refusal(f.Reload(a.By, a.Item))
	case a.Verb == Place && hasWeapon:
		return refusal(f.Place(a.By, a.Item, a.Value))
	case a.Verb == Medicate && within(a.Item, len(fighter.Supplies)):
		return refusal(f.Medicate(a.By, a.Item, a.On))
	case a.Verb == Trip && within(a.Item, len(f.Mines)):
		f.Trip(a.Item, a.By)
	case a.Verb == Run:
		f.Run(a.By, a.On)
	case a.Verb == Move:
		f.MoveTo(a.By, a.Value)
	case a.Verb == Sneak:
		f.Sneak(a.By)
	case a.Verb == Hurt:
		f.Hurt(a.By, a.Value, false)
	case a.Verb == Irradiate:
		f.Irradiate(a.By, a.Value)
	case a.Verb == Arm && a.Weapon != nil:
		arm(f.Data, fighter, origin, a.Weapon)
	case a.Verb == Edit:
		return a.edit(f)
	default:
		return errNoSuchOne
	}
	return nil
}

// direct plays what moves the fight as a whole along.
func (a *Action) direct(f *combat.Fight, next *State) error {
	running := f.Phase == combat.Turns || f.Phase == combat.RoundEnd
	switch {
	case a.Verb == Start && f.Phase == combat.SetUp:
		if f.Decided() && a.Tactics == nil {
			return ErrOneSided
		}
		if f.Start(); a.Tactics == nil {
			skipQuietEnd(f)
		}
	case a.Verb == Simulate && a.Tactics != nil:
		if !f.Step(a.Tactics) {
			return ErrDecided
		}
	case a.Verb == Next && f.Phase == combat.RoundEnd:
		f.EndRound()
	case a.Verb == Next && running:
		passTurn(f)
	case a.Verb == Pack && f.Phase == combat.Turns:
		for _, member := range next.Pack(f) {
			if f.Current() == member && f.Act(member, &combat.Tactics{Spread: true}) {
				f.EndTurn()
			}
		}
		skipQuietEnd(f)
	case a.Verb == Suffer && within(a.Item, len(f.Afflictions)):
		f.Suffer(a.Item)
		skipQuietEnd(f)
	case a.Verb == Morale && running:
		f.CheckMorale()
		skipQuietEnd(f)
	case a.Verb == End && running:
		f.End()
		next.Spoils = gather(f, next.Origins)
	case a.Verb == Share && f.Phase == combat.Ended && a.Spoils != nil:
		next.Spoils = a.Spoils
	default:
		return errNotNow
	}
	return nil
}

func passTurn(f *combat.Fight) {
	f.EndTurn()
	skipQuietEnd(f)
}

// skipQuietEnd saves a tap at the end of a round that has nothing to ask.
func skipQuietEnd(f *combat.Fight) {
	if f.Phase == combat.RoundEnd && !f.Decided() && len(Prompts(f)) == 0 {
		f.EndRound()
	}
}

// Pack lists the fighters whose turns one Pack action would play: whoever is
// acting, and the foes or the militia who follow straight on.
func (s *State) Pack(f *combat.Fight) []int {
	if f.Phase != combat.Turns {
		return nil
	}
	pack := []int{f.Current()}
	for _, member := range f.Order[f.Turn+1:] {
		switch fighter := &f.Fighters[member]; {
		case !fighter.Up():
		case fighter.Side != f.Fighters[pack[0]].Side || fighter.Side == combat.Party && !s.Origins[member].Militia:
			return pack
		default:
			pack = append(pack, member)
		}
	}
	return pack
}

// Attack is the attack that the action makes.
func (a *Action) Attack(d *w2145.Data) *combat.Attack {
	return &combat.Attack{
		By: a.By, On: a.On, Weapon: a.Item, Band: data.Find(d.Bands, a.Aim.Band),
		Modifier: a.Aim.Modifier, Single: a.Aim.Single, Behind: a.Aim.Behind, Caught: slices.Clone(a.Aim.Caught),
	}
}

// StepIn moves an attacker up to its target, if a blow needs that and the
// attacker can get there and still strike.
func StepIn(f *combat.Fight, a *combat.Attack) {
	if to, needed := stepIn(f, a); needed {
		f.MoveTo(a.By, to)
	}
}

func stepIn(f *combat.Fight, a *combat.Attack) (position int, needed bool) {
	by := &f.Fighters[a.By]
	if f.Distance(a.By, a.On)-f.Data.Figures().Reach > by.Stride() {
		return 0, false
	}
	var terms combat.Terms
	for i := range by.Weapons {
		if (a.Weapon == i || a.Weapon == combat.AllAttacks) && by.Weapons[i].Melee() && f.Aim(a, i, &terms) == combat.TooFar {
			return f.Toward(a.By, a.On, by.Stride()), true
		}
	}
	return 0, false
}

func arm(d *w2145.Data, fighter *combat.Fighter, origin *Origin, row *w2145.Weapon) {
	if at := slices.IndexFunc(fighter.Weapons, func(w combat.Weapon) bool { return w.ID == row.ID }); at >= 0 && !fighter.Routine {
		fighter.Arms[at].Broken = false
		if row.SingleUse {
			fighter.Arms[at].Loaded++
		}
		return
	}
	if fighter.Monster != "" {
		fighter.TakeArms(d, row)
		return
	}
	fighter.Own()
	target := origin.target(d, row.Skill)
	for i := range fighter.Weapons {
		if fighter.Weapons[i].Skill == row.Skill {
			target = fighter.Weapons[i].Target
		}
	}
	fighter.AddWeapon(d, row, target, combat.OneLoad(row))
}
