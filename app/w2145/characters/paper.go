package characters

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/sharesheet"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/rules/w2145/character"
)

// How much one page has room for.
const (
	paperWeapons = 6
	paperSkills  = 26
	// paperText is shared by the history, the gear list and the notes. It is in
	// bytes, since scripts that take more bytes mostly take more width too.
	paperText = 1400
)

// paper is the printed sheet: filled for the id in the address, or else blank.
type paper struct {
	env *book.Env
	// keeper is nil for a blank sheet.
	keeper *sheet.Keeper[character.Character]
	// code is kept until the keeper's count of changes moves on from coded.
	code  *ui.Node
	coded int
}

func newPaper(env *book.Env) ui.View {
	v := &paper{env: env}
	if ui.Live && env.Query("id") != "" {
		v.keeper = sheet.Open(env, Saved, env.Query("id"))
	}
	return v
}

func (v *paper) Mounted() {
	if v.keeper != nil {
		v.keeper.Watch()
	}
}

func (v *paper) Unmounted() {
	if v.keeper != nil {
		v.keeper.Unwatch()
	}
}

func (v *paper) Render() *ui.Node {
	r := Rules(v.env)
	if v.keeper == nil {
		return sheet.Paper(page{r, &character.Character{}, false}.draw(nil))
	}
	if v.keeper.Err != nil {
		return sheet.Unopened("That character", v.keeper.Err, ui.Link("button primary", printPath, ui.Text("Blank sheet")))
	}
	return sheet.Paper(page{r, v.keeper.Now(), true}.draw(v.qrCode()),
		ui.Link("button", SheetPath(v.keeper.ID()), ui.Text("Live sheet")), ui.Link("button", printPath, ui.Text("Blank sheet")))
}

func (v *paper) qrCode() *ui.Node {
	if v.coded != v.keeper.Changes {
		record, _ := v.env.Store.Get(Saved.ID, v.keeper.ID())
		v.code, v.coded = sharesheet.Code(v.env, record), v.keeper.Changes
	}
	return v.code
}

type page struct {
	r      character.Rules
	c      *character.Character
	filled bool
}

func (p page) number(value int) string { return ui.When(p.filled, ui.Number(value)) }

func (p page) draw(code *ui.Node) *ui.Node {
	r, c := p.r, p.c
	scores := ui.Div("paper-boxes")
	for _, a := range character.AllAttributes {
		scores.Add(sheet.Box(a.String(), p.number(*c.Score(a))))
	}
	scores.Add(sheet.Box("DR", p.number(c.DR(r))), sheet.Box("Max HP", p.number(c.MaxHP)))
	tallies := ui.Div("paper-boxes tallies",
		sheet.Box("HP", p.number(c.HP)), sheet.Box("Rads", p.number(c.Rads)), sheet.Box("Luck", p.number(c.Luck)),
		sheet.Box("XP", p.number(c.XP)), sheet.Box("Caps", p.number(c.Caps)),
	)
	weapons, unlisted := p.weapons()
	return ui.Div("",
		ui.Div("paper-top", ui.Div("grow",
			ui.P("paper-title", "Wastelands 2145"),
			ui.Div("paper-boxes identity",
				sheet.Box("Name", c.Name).ClassIf(len(c.Name) > 30, "wordy"), sheet.Box("Class", c.Calling(r)), sheet.Box("Level", p.number(c.Level)),
			),
			sheet.Box("History", ui.Dotted(c.History, mutationOf(c))).Class("wordy roomy"),
			scores,
		), code),
		tallies,
		weapons,
		p.skills(),
		p.belongings(unlisted),
		ui.El("p", "paper-rules", rolling.Prose(p.reminder(), "Check")),
	).Static()
}

// weapons tabulates as many as fit, and returns the rest of the gear.
func (p page) weapons() (table *ui.Node, unlisted []character.Item) {
	r, c := p.r, p.c
	var rows [][]string
	for _, item := range c.Gear {
		weapon := c.WeaponRow(r, item.ID)
		if item.Kind != character.Weapon || weapon == nil || weapon.Detonator || len(rows) == paperWeapons {
			unlisted = append(unlisted, item)
			continue
		}
		target := strconv.Itoa(c.SkillTarget(r, character.Skill{ID: weapon.Skill}) + weapon.Modifier)
		load := ui.When(weapon.Capacity > 0, fmt.Sprintf("%d of %d", item.Loaded, weapon.Capacity))
		rows = append(rows, []string{stackName(r, c, item), target, damage(weapon), reach(weapon), c.Ware(r, ammoFor(weapon)).Name, load})
	}
	return sheet.Ruled(paperWeapons, []string{"Weapon", "Target", "Damage", "Range", "Ammo", "Loaded"}, rows).Class("paper-weapons"), unlisted
}

// skills lists those trained, then as many of the others as fit.
func (p page) skills() *ui.Node {
	r, c := p.r, p.c
	var rows [][]string
	add := func(skill character.Skill, rank string) {
		target := ui.When(c.SkillRow(r, skill.ID).Untrained == 0, p.number(c.SkillTarget(r, skill)))
		rows = append(rows, []string{c.SkillName(r, skill), rank, target})
	}
	for _, skill := range c.Skills {
		add(skill, strconv.Itoa(c.Rank(r, skill)))
	}
	for _, row := range r.Skills {
		if _, trained := c.Trained(row.ID); !trained && len(rows) < paperSkills {
			add(character.Skill{ID: row.ID}, "")
		}
	}
	const columns = 3
	height, tables := (max(len(rows), paperSkills)+columns-1)/columns, ui.Div("paper-columns")
	for column := range slices.Chunk(rows, height) {
		tables.Add(sheet.Ruled(height, []string{"Skill", "Rank", "Target"}, column))
	}
	return tables
}

func (p page) belongings(items []character.Item) *ui.Node {
	var names []string
	for _, item := range items {
		names = append(names, stackName(p.r, p.c, item)+ui.When(item.Worn, " (worn)"))
	}
	// The history's box is narrower, so its text counts for more.
	room := max(paperText/4, paperText-len(p.c.History)*3/2)
	gear := abridge(strings.Join(names, ", "), room)
	notes := abridge(strings.Join(strings.Fields(p.c.Notes), " "), max(0, room-len(gear)))
	return ui.Group(sheet.Box("Armour and gear", gear).Class("wordy roomy"), sheet.Box("Notes", notes).Class("wordy roomy"))
}

func abridge(text string, room int) string {
	if len(text) > room {
		return strings.ToValidUTF8(text[:room], "") + "… (more on the live sheet)"
	}
	return text
}

func (p page) reminder() string {
	var bands, cover []string
	for _, band := range p.r.Bands {
		bands = append(bands, book.MarkedName(band.Row)+" "+ui.Signed(band.Modifier))
	}
	for _, row := range p.r.Cover {
		cover = append(cover, book.MarkedName(row.Row)+" "+ui.Signed(row.Modifier))
	}
	figures := p.r.Figures()
	return fmt.Sprintf("Roll 2d6 at or under the target: %d + rank, or %d untrained. %s. %s. HP lost is damage × bullets that hit − DR. "+
		"At 0 HP you are unconscious; below it, dead. House rule: −1 to every target for each full %d rads.",
		figures.Trained, figures.Untrained, strings.Join(bands, ", "), strings.Join(cover, ", "), figures.RadStep)
}
