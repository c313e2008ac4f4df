package fight_test

import (
	"errors"
	"slices"
	"strconv"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/random"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

func set(who int, figure fight.Figure, value int) fight.Action {
	return fight.Action{Verb: fight.Edit, By: who, Figure: figure, Value: value}
}

func TestSpoilsAreRolledSharedAndWrittenBackOnce(t *testing.T) {
	r, source := rules(t), random.Seeded("spoils", "fight")
	c := character.Random(r, character.Wish{Class: "soldier"}, source)
	c.Gear = nil
	c.Add(r, character.Thing{Kind: character.Weapon, ID: "ak-94"}, 1)
	c.Gear[0].Loaded = 20
	party := append([]fight.Recruit{fight.Player(r, "saved", c)}, fight.People(r, character.Wish{}, 1, combat.Party, source)...)
	record, err := (&fight.Encounter{Distance: 30, Foes: monsters(r, "rad-dog", 4, random.Script(1, 1, 1, 1, 1, 1, 1, 2))}).Stage(r, party)
	must(t, err)
	for _, action := range []fight.Action{
		{Verb: fight.Start}, {Verb: fight.Suppress, On: 2}, {Verb: fight.Irradiate, Value: 7}, set(0, fight.HP, 2),
		set(2, fight.HP, 0), set(3, fight.HP, -4), set(4, fight.HP, -1), set(5, fight.Fled, 1),
	} {
		must(t, record.Do(r.Data, action, source))
	}
	loot := random.Script(40, 41, 1)
	must(t, errors.Join(record.Do(r.Data, fight.Action{Verb: fight.End}, loot), loot.Err()))
	if spoils := record.Now.Spoils; spoils.XP != 21+4*2 || len(spoils.Loot) != 1 || spoils.Loot[0].Count != 2 {
		t.Fatalf("spoils: %+v", spoils)
	}

	rads, meat := c.Rads, character.Thing{Kind: character.Goods, ID: "rad-dog-meat"}
	must(t, c.Settle(r, "key", record.Now.Outcome(0)))
	if err := c.Settle(r, "key", record.Now.Outcome(0)); !errors.Is(err, character.ErrSettled) {
		t.Errorf("a second write: %v", err)
	}
	if got, want := [...]int{c.HP, c.XP, c.Rads - rads, c.Gear[0].Loaded, c.Count(meat)}, [...]int{2, 14, 7, 14, 1}; got != want {
		t.Errorf("HP, XP, rads, ammunition and meat are %v, want %v", got, want)
	}
}

func TestPeopleLeaveTheirGear(t *testing.T) {
	r, source := rules(t), random.Seeded("gear", "fight")
	foes := fight.People(r, character.Wish{Class: "raider"}, 1, combat.Foes, source)
	record, err := (&fight.Encounter{Foes: foes}).Stage(r, fight.People(r, character.Wish{}, 1, combat.Party, source))
	must(t, err)
	for _, action := range []fight.Action{{Verb: fight.Start}, set(1, fight.HP, -1), {Verb: fight.End}} {
		must(t, record.Do(r.Data, action, source))
	}
	spoils, weapon := record.Now.Spoils, foes[0].Fighter.Weapons[0].ID
	if !slices.ContainsFunc(spoils.Loot, func(find fight.Find) bool { return find.ID == weapon }) || spoils.Caps != foes[0].Origin.Caps {
		t.Errorf("a raider with %s left %+v", weapon, spoils)
	}
}

func TestSplittingLosesNothing(t *testing.T) {
	source := random.Seeded("split", "fight")
	for range 200 {
		spoils, total := fight.Spoils{Caps: source.Roll(50)}, 0
		for seat := range source.Roll(5) {
			spoils.Sharers = append(spoils.Sharers, seat)
		}
		for range source.Roll(4) {
			spoils.Loot = append(spoils.Loot, fight.Find{Count: source.Roll(7), To: fight.Split})
			total += spoils.Loot[len(spoils.Loot)-1].Count
		}
		caps, held := 0, make([]int, len(spoils.Sharers))
		for seat := range held {
			portion := spoils.Portion(seat)
			for _, find := range portion.Loot {
				held[seat], total = held[seat]+find.Count, total-find.Count
			}
			caps += portion.Caps
		}
		if total != 0 || caps != spoils.Caps || slices.Max(held)-slices.Min(held) > 1 {
			t.Fatalf("%+v is dealt as %v and %d caps", spoils, held, caps)
		}
	}
}

func TestAMeetingRollsWhoHowManyHowFarAndSurprise(t *testing.T) {
	r, faces := rules(t), random.Script(1, 3, 2, 3, 4, 5, 2)
	meeting, err := fight.Meet(r.Data, data.Find(r.Terrains, "water"), faces)
	must(t, errors.Join(err, faces.Err()))
	e := meeting.Encounter(r, random.Seeded("meeting", "foes"))
	if meeting.Who != "Crocodile" || len(e.Foes) != 2 || e.Distance != 14 || e.Opening != fight.PartySurprised || e.Foes[0].Fighter.Move != 12 {
		t.Errorf("%+v gives %d foes at %d yards, %q", meeting, len(e.Foes), e.Distance, e.Opening)
	}
}

func TestEveryMeetingCanBeStagedWithDistinctNames(t *testing.T) {
	r := rules(t)
	for n := range 300 {
		source := random.Seeded(strconv.Itoa(n), "meeting")
		meeting, err := fight.Meet(r.Data, &r.Terrains[n%len(r.Terrains)], source)
		must(t, err)
		record, err := new(meeting.Encounter(r, source)).Stage(r, nil)
		must(t, err)
		names := map[string]bool{}
		for _, foe := range record.Now.Fighters {
			names[foe.Name] = true
		}
		if len(names) != meeting.Count {
			t.Fatalf("%d of %s have the names %v", meeting.Count, meeting.Who, names)
		}
	}
}

func TestStealthArmourHelpsSneak(t *testing.T) {
	r := rules(t)
	c := character.Random(r, character.Wish{}, random.Seeded("sneak", "fight"))
	c.Skills, c.Gear = nil, nil
	c.Add(r, character.Thing{Kind: character.Armour, ID: "stealth-armor"}, 1)
	record, err := new(fight.Encounter).Stage(r, []fight.Recruit{fight.Player(r, "saved", c)})
	must(t, errors.Join(err, record.Do(r.Data, fight.Action{Verb: fight.Sneak}, random.Script(3, 4))))
	if roll := record.Steps[0].Events[0]; roll.Target != 7 || !roll.Passed {
		t.Errorf("untrained, in Stealth Armor: %+v", roll)
	}
}
