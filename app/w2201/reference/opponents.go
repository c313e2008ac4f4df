package reference

import (
	"fmt"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/w2201"
)

// homebrewOpponent shows the row named in its query, since the build cannot
// make pages for rows that it has never seen.
const homebrewOpponent = game.Root + "opponents/homebrew/"

func opponentPath(row data.Row) string {
	if row.Pack != "" {
		return homebrewOpponent + "?id=" + row.ID
	}
	return game.Root + "opponents/" + row.ID + "/"
}

func opponentList(d *w2201.Data) *ui.Node {
	list := ui.Div("opponent-list")
	for i := range d.Opponents {
		opponent := &d.Opponents[i]
		list.Add(ui.Div("card",
			ui.Div("spread",
				ui.Link("opponent-name", opponentPath(opponent.Row), ui.Text(opponent.Name), game.Homebrew(opponent.Pack)),
				meetLink("small", "Meet", opponent).Label("Meet: "+opponent.Name),
			),
			ui.El("p", "muted", rolling.Prose(opponent.Text, opponent.Name)), opponentCard(d, opponent),
		))
	}
	return list
}

func meetLink(class, text string, opponent *w2201.Opponent) *ui.Node {
	return ui.Link("button no-print "+class, game.EncounterPath+"?meet="+opponent.ID, ui.Text(text))
}

func opponentCard(d *w2201.Data, opponent *w2201.Opponent) *ui.Node {
	c := opponent.Character(d)
	card := ui.Div("opponent-figures", ui.P("", "Life "+strconv.Itoa(c.Life)+" · "+game.Guard(d, &c)))
	if weapon := c.Ready(d); weapon != nil {
		card.Add(ui.P("", attackName(d, &c, weapon)+" ").Add(damageChip(d, &c, weapon)))
	}
	return card
}

func attackName(d *w2201.Data, c *w2201.Character, weapon *w2201.Weapon) string {
	return book.MarkedName(weapon.Row) + " " + ui.Signed(c.Aim(d, weapon, 0, 0).Bonus())
}

func damageChip(d *w2201.Data, c *w2201.Character, weapon *w2201.Weapon) *ui.Node {
	damage := weapon.Damage
	if count, sides, bonus, plain := damage.Plain(); plain && count > 0 {
		bonus += c.DamageBonus(d, weapon)
		damage = dice.MustParse(fmt.Sprintf("%dd%d", count, sides) + ui.When(bonus != 0, fmt.Sprintf("%+d", bonus)))
		return rolling.Chip(damage, c.Name+": "+weapon.Name)
	}
	bonus := c.DamageBonus(d, weapon)
	return ui.Group(rolling.Chip(damage, c.Name+": "+weapon.Name), ui.If(bonus != 0, ui.Text(" "+ui.Signed(bonus))))
}

func statsWidget(env *book.Env, args *book.Args) (ui.View, error) {
	id := args.Text("id")
	if !ui.Live && id != "" && data.Find(game.Data(env).Opponents, id) == nil {
		return nil, fmt.Errorf("there is no opponent with the id %q", id)
	}
	if ui.Live && id == "" {
		id = env.Query("id")
	}
	return ui.Func(func() *ui.Node {
		if opponent := data.Find(game.Data(env).Opponents, id); opponent != nil {
			return statBlock(env, opponent).Static()
		}
		return ui.Div("", ui.P("note", "This opponent is not in play on this device. Its pack may be switched off, or a pack may hide it. ").
			Add(ui.Link("", "/homebrew/", ui.Text("See your packs"))))
	}), nil
}

func statBlock(env *book.Env, opponent *w2201.Opponent) *ui.Node {
	d := game.Data(env)
	c := opponent.Character(d)
	traits, attacks := c.Traits(d), ui.El("ul", "plain opponent-attacks")
	for _, weapon := range c.Weapons(d) {
		aim := c.Aim(d, weapon, 0, 0)
		attacks.Add(ui.El("li", "", ui.Tag("strong", "", attackName(d, &c, weapon)+" "),
			rolling.CheckChip(env, game.ID, aim.HitsOn(d.Core().Hit), 0, c.Name+" attacks dodge 0"), ui.Text(" "), damageChip(d, &c, weapon)))
	}
	line := func(caption, text string) *ui.Node {
		return ui.If(text != "", ui.El("p", "", ui.Tag("strong", "", caption+". "), rolling.Prose(text, c.Name)))
	}
	return ui.Div("card stack opponent",
		ui.If(opponent.Pack != "", ui.Tag("h2", "", opponent.Name)),
		ui.El("p", "muted", rolling.Prose(opponent.Text, opponent.Name)),
		ui.Div("spread", ui.El("span", "", ui.Text("Number met "), rolling.Chip(opponent.Number, "Number met: "+c.Name)), book.Marks(game.ID, opponent.Row)),
		game.Scores(&c, false),
		ui.El("dl", "traits",
			game.Pair("Life", ui.Text(strconv.Itoa(c.Life))), game.Pair("Hit on", ui.Text(strconv.Itoa(c.Defence(d)))),
			game.Pair("Surprise", ui.Text(ui.Signed(traits.Surprise))), game.Pair("Speed", ui.Text(ui.Signed(traits.Speed))),
			ui.If(game.Protection(&c) != "", game.Pair("Stops melee/shot/blast", ui.Text(game.Protection(&c)))),
		),
		attacks,
		line("Skills", strings.Join(game.Skills(&c), ", ")),
		line("Carries", game.Stacks(c.Tradables())),
		line("Tactics", opponent.Tactics),
		meetLink("primary", "Start an encounter", opponent),
	)
}
