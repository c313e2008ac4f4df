package fight

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/app/w2145/characters"
	"wasteland/rules/random"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// Keys of the preferences that this device keeps.
const (
	currentKey = "2145/fight"
	partyKey   = "2145/party"
	diceKey    = "2145/real-dice"
	draftKey   = "2145/fight-draft"
)

// replayID is where the lab's latest replay is kept, so that replays do not pile up.
const replayID = "replay"

func address(id string) string { return fightPath + "?id=" + id }

var fights = store.Define(
	store.Kind{
		ID: "2145/fight", Label: "2145 fight", Plural: "2145 fights", Address: address,
		Idle: func(detail string) string {
			return ui.When(strings.HasPrefix(detail, over), "finished") + ui.When(detail == settingUp, "unstarted")
		},
	},
	store.Codec[fight.Record]{
		Title:   func(r *fight.Record) (string, string) { return title(r), stage(&r.Now.Field) },
		Check:   (*fight.Record).Check,
		Marshal: (*fight.Record).Encode,
		Lines: func(r *fight.Record) []store.Line {
			lines := []store.Line{{Label: "Stage", Value: stage(&r.Now.Field)}}
			for _, i := range slices.Concat(r.Now.Members(combat.Party), r.Now.Members(combat.Foes)) {
				lines = append(lines, healthLine(&r.Now.Fighters[i]))
			}
			return lines
		},
	},
)

var encounters = store.Define(
	store.Kind{
		ID: "2145/encounter", Label: "2145 encounter", Plural: "Prepared 2145 encounters",
		Address: func(id string) string { return fightPath + "?encounter=" + id },
	},
	store.Codec[fight.Encounter]{
		Title: func(e *fight.Encounter) (string, string) {
			return cmp.Or(e.Title, "Encounter"), ui.Dotted(ui.Count(len(e.Foes), "foe", "foes"), yards(e.Distance)+" off")
		},
		Check: (*fight.Encounter).Check,
		Lines: func(e *fight.Encounter) (lines []store.Line) {
			for i := range e.Foes {
				lines = append(lines, healthLine(&e.Foes[i].Fighter))
			}
			return lines
		},
	},
)

func healthLine(f *combat.Fighter) store.Line {
	return store.Line{Label: f.Name, Value: ui.Number(f.HP) + " of " + ui.Number(f.MaxHP) + " HP"}
}

// title is the fight's own, or else names its foes: "Rad Dog ×7 and others".
func title(r *fight.Record) string {
	foes := r.Now.Members(combat.Foes)
	if r.Title != "" || len(foes) == 0 {
		return cmp.Or(r.Title, "New fight")
	}
	calling := r.Now.Origins[foes[0]].Calling
	others := slices.DeleteFunc(slices.Clone(foes), func(foe int) bool { return r.Now.Origins[foe].Calling == calling })
	return group(cmp.Or(calling, "Foe"), len(foes)-len(others)) + ui.When(len(others) > 0, " and others")
}

func group(name string, count int) string {
	return name + ui.When(count > 1, " ×"+strconv.Itoa(count))
}

// Saved detail lines hold these stages. Over begins that of a finished fight.
const (
	settingUp = "Setting up"
	over      = "Over in "
)

func stage(field *combat.Field) string {
	switch {
	case field.Phase == combat.SetUp:
		return settingUp
	case field.Phase == combat.Ended:
		return over + ui.Count(max(1, field.Round), "round", "rounds")
	case field.Round == 0:
		return "Free round"
	}
	return "Round " + strconv.Itoa(field.Round)
}

// open saves a new fight, and goes to it.
func open(env *book.Env, record *fight.Record, ref store.Ref) {
	record.Key = browser.RandomID()
	if fights.Save(env.Store, &ref, record) == nil {
		env.Go(address(ref.ID))
	}
}

// Replay opens the fight that the simulator plays with these dice, ready to be
// stepped through.
func Replay(env *book.Env, title string, start *combat.Fight, tactics combat.Tactics, dice random.Generator) {
	record, err := fight.Replay(start, tactics, &dice)
	if err != nil {
		env.Notify("That fight cannot be replayed: "+err.Error()+".", nil)
		return
	}
	record.Title = title
	env.Store.Discard(fights.ID, replayID)
	open(env, record, store.Ref{ID: replayID})
}

// prefer keeps a preference if there is room. The store warns when there is not.
func prefer(env *book.Env, key, value string) { _ = env.Device.Set(key, value) }

// startEncounter opens a new fight between the usual party and an encounter.
func startEncounter(env *book.Env, e *fight.Encounter, allies ...fight.Recruit) {
	record, err := e.Stage(characters.Rules(env), append(usualParty(env), allies...))
	if err != nil {
		env.Notify(err.Error()+".", nil)
		return
	}
	open(env, record, store.Ref{})
}

func saveEncounter(env *book.Env, e fight.Encounter) {
	if encounters.Save(env.Store, &store.Ref{}, &e) == nil {
		env.Notify("“"+e.Title+"” is saved among your prepared encounters.", nil)
	}
}
