package characters

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/sharesheet"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

const printPath = game.ListPath + "print/"

// How much one page has room for.
const (
	paperWeapons = 5
	paperSkills  = 12
	paperWounds  = 4
	paperStory   = 320
	paperGear    = 900
	paperNotes   = 500
)

// newPaper draws the sheet for the id in the address, or else a blank one.
func newPaper(env *book.Env) ui.View {
	id := env.Query("id")
	if !ui.Live || id == "" {
		return ui.Func(func() *ui.Node { return sheet.Paper(page{game.Data(env), &w2201.Character{}, false}.draw(nil)) })
	}
	c, _, err := Load(env, id)
	if err != nil {
		return ui.Func(func() *ui.Node {
			return sheet.Unopened("That character", err, ui.Link("button primary", printPath, ui.Text("Blank sheet")))
		})
	}
	record, _ := env.Store.Get(Saved.ID, id)
	code := sharesheet.Code(env, record)
	return ui.Func(func() *ui.Node {
		return sheet.Paper(page{game.Data(env), c, true}.draw(code), ui.Link("button", game.SheetPath(id), ui.Text("Back to the sheet")))
	})
}

type page struct {
	d      *w2201.Data
	c      *w2201.Character
	filled bool
}

func (p page) box(caption, text string) *ui.Node {
	return sheet.Box(caption, ui.When(p.filled, text))
}

func (p page) draw(code *ui.Node) *ui.Node {
	d, c, f := p.d, p.c, p.d.Core()
	var mutations []string
	for _, mutation := range c.Mutations {
		mutations = append(mutations, game.Marked(mutation.Name, mutation.Pack)+": "+game.Effects(d, mutation.Effects))
	}
	return ui.Div("",
		ui.Div("paper-top", ui.Div("grow",
			ui.P("paper-title", "Wasteland 2201"),
			ui.Div("paper-boxes", p.box("Name", c.Name).ClassIf(len(c.Name) > 24, "wordy"), p.box("Alignment", game.Alignment(d, c.Alignment))),
			p.box("Appearance and history", abridge(c.Appearance+" "+c.History, paperStory)).Class("wordy"),
			p.box("Mutations", abridge(strings.Join(mutations, "; "), paperStory)).Class("wordy"),
		), code),
		p.attributes(),
		ui.Div("paper-boxes",
			p.box("Life now", ui.Number(c.Life)), p.box("Stamina now", strconv.Itoa(c.Stamina)), p.box("Melee/shot/blast", game.Protection(c)),
			p.box("Load, kg", game.Kilos(c.Gear.Grams())), p.box("Dose, rads", ui.When(w2201.Party{*c}.HasGeiger(), strconv.Itoa(c.Rads()))),
		),
		p.skills(),
		ui.Div("paper-columns", p.weapons(), p.wounds()),
		ui.Div("paper-boxes paper-roomy",
			p.box("Gear", abridge(game.Stacks(c.Gear), paperGear)).Class("wordy"),
			p.box("Training and notes", abridge(training(c)+" "+c.Notes, paperNotes)).Class("wordy"),
		),
		ui.P("paper-rules", fmt.Sprintf("Unconscious at %s, critical at %s, dead at %s. An untreated wound costs %d life an hour; treat it daily. "+
			"House rules: d10 + level must reach %d, %d or %d (easy, standard, hard). Attacks need %d + dodge.",
			ui.Number(f.Unconscious), ui.Number(f.Critical), ui.Number(f.Dead), f.Bleeding, f.Easy, f.Standard, f.Hard, f.Hit)),
	).Static()
}

func (p page) attributes() *ui.Node {
	boxes, traits := ui.Div("paper-boxes"), p.c.Traits(p.d)
	for _, name := range w2201.AllAttributes {
		box := p.box(game.Capital(string(name)), strconv.Itoa(p.c.Attributes().Score(name))).Class("paper-attribute")
		for i := range p.d.Traits {
			if trait := &p.d.Traits[i]; trait.Attribute == name {
				box.Add(ui.Div("", ui.Span("", trait.Name), ui.Tag("b", "", ui.When(p.filled, game.TraitValue(trait, traits.Value(trait.ID))))))
			}
		}
		boxes.Add(box)
	}
	return boxes
}

func (p page) skills() *ui.Node {
	const columns = 3
	rows := make([][]string, max(len(p.c.Skills), paperSkills))
	for i, skill := range p.c.Skills {
		rows[i] = []string{game.Skill(skill), strconv.Itoa(skill.Level)}
	}
	height, tables := (len(rows)+columns-1)/columns, ui.Div("paper-columns paper-levels")
	for column := range slices.Chunk(rows, height) {
		tables.Add(sheet.Ruled(height, []string{"Skill", "Level"}, column))
	}
	return tables
}

func (p page) weapons() *ui.Node {
	var rows [][]string
	for _, weapon := range p.c.Weapons(p.d) {
		if left, limited := p.c.Attacks(weapon); p.filled && len(rows) < paperWeapons {
			rows = append(rows, []string{
				game.Marked(weapon.Name, weapon.Pack), ui.Signed(p.c.Aim(p.d, weapon, 0, 0).Bonus()), game.Damage(weapon, p.c.DamageBonus(p.d, weapon)), ui.When(limited, strconv.Itoa(left)),
			})
		}
	}
	return sheet.Ruled(paperWeapons, []string{"Weapon", "Attack", "Damage", "Shots"}, rows).Class("paper-arms")
}

func (p page) wounds() *ui.Node {
	var rows [][]string
	for i, wound := range p.c.Wounds {
		if i == paperWounds && len(p.c.Wounds) > paperWounds+1 {
			rows = append(rows, []string{"and " + strconv.Itoa(len(p.c.Wounds)-i) + " more"})
			break
		}
		rows = append(rows, []string{strconv.Itoa(i + 1), strconv.Itoa(wound.Days), ui.When(wound.Dressed > 0, game.Span(wound.Dressed))})
	}
	return sheet.Ruled(paperWounds+1, []string{"Wound", "Days to heal", "Treated for"}, rows)
}

func abridge(text string, room int) string {
	if letters := []rune(strings.Join(strings.Fields(text), " ")); len(letters) > room {
		return string(letters[:room]) + "… (more on the live sheet)"
	}
	return text
}
