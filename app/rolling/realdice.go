package rolling

import (
	"strconv"

	"wasteland/app/book"
	"wasteland/app/rolllog"
	"wasteland/app/ui"
	"wasteland/rules/random"
)

// Attempt works out an action on a copy of the state, and returns the step
// that makes it count. It may be run many times, so it must change nothing itself.
type Attempt func(source random.Source) (commit func())

// Run carries out an action: at once with the app's dice or, if real is set,
// after asking for the face of each die that it rolls.
func Run(env *book.Env, real bool, title string, attempt Attempt) {
	if !real {
		attempt(env.Dice)()
		return
	}
	prompt := &facePrompt{env: env, attempt: attempt}
	if commit := prompt.try(); commit != nil {
		commit()
		return
	}
	env.OpenSheet(title, prompt)
}

// Asker is the Source that a prompt passes to an Attempt. Call For before a
// roll to tell the player what the next dice decide.
type Asker struct {
	*random.Scripted
	purpose string
	// wantsFate is set if the missing die is a Fate die.
	wantsFate bool
	// rest, if set, rolls whatever dice come after the script's.
	rest random.Source
}

// Roll implements random.Source.
func (a *Asker) Roll(sides int) int {
	if a.rest != nil && len(a.Unused()) == 0 {
		return a.rest.Roll(sides)
	}
	return a.Scripted.Roll(sides)
}

// RollFate implements dice.FateSource.
func (a *Asker) RollFate() int {
	_, missedBefore := a.Missing()
	face := a.Roll(3)
	if _, missed := a.Missing(); missed && !missedBefore {
		a.wantsFate = true
	}
	return face
}

// For names what source's next dice are for. Other sources ignore it.
func For(source random.Source, purpose string) {
	if asker, asks := source.(*Asker); asks {
		asker.For(purpose)
	}
}

// For lets rule code name its rolls through an interface of its own.
func (a *Asker) For(purpose string) {
	if _, alreadyMissing := a.Missing(); !alreadyMissing {
		a.purpose = purpose
	}
}

type facePrompt struct {
	env       *book.Env
	attempt   Attempt
	faces     []int
	entered   []rolllog.Face
	wanted    int
	wantsFate bool
	purpose   string
	typed     string
}

// try returns the commit step once no die is missing.
func (p *facePrompt) try() (commit func()) {
	asker := &Asker{Scripted: random.Script(p.faces...)}
	commit = p.attempt(asker)
	if wanted, missing := asker.Missing(); missing {
		p.wanted, p.wantsFate, p.purpose = wanted, asker.wantsFate, asker.purpose
		return nil
	}
	return commit
}

func (p *facePrompt) enter(face int) {
	p.faces, p.entered, p.typed = append(p.faces, face), append(p.entered, p.shown(face)), ""
	if commit := p.try(); commit != nil {
		p.env.CloseSheet()
		commit()
	}
}

// finish makes one attempt, where a die at a time would make thousands for 5000d6.
func (p *facePrompt) finish() {
	commit := p.attempt(&Asker{Scripted: random.Script(p.faces...), rest: p.env.Dice})
	p.env.CloseSheet()
	commit()
}

// shown is how a face of the wanted die looks.
func (p *facePrompt) shown(face int) rolllog.Face {
	if p.wantsFate {
		return rolllog.Face{Value: face - 2}
	}
	return rolllog.Face{Sides: p.wanted, Value: face}
}

func (p *facePrompt) Render() *ui.Node {
	soFar := ui.Div("row faces-so-far", Faces(p.entered))
	question := "What does the d" + strconv.Itoa(p.wanted) + " show?"
	if p.wantsFate {
		question = "What does the Fate die show?"
	}
	if p.purpose != "" {
		question = p.purpose + ": w" + question[1:]
	}
	return ui.Div("stack",
		ui.P("question", question).Attr("aria-live", "polite"),
		soFar.Add(ui.Span("die unknown", "?")),
		p.pad(),
		ui.Div("spread face-ways",
			ui.IconTextButton("small quiet", "undo", "Take one back", func() {
				p.faces, p.entered = p.faces[:len(p.faces)-1], p.entered[:len(p.entered)-1]
				p.try()
			}).Flag("disabled", len(p.faces) == 0),
			ui.Button("small", "Roll the rest for me", p.finish),
		),
	)
}

func (p *facePrompt) pad() *ui.Node {
	const mostButtons = 20
	if p.wanted > mostButtons {
		face, err := strconv.Atoi(p.typed)
		if p.wanted == 100 && p.typed == "00" {
			face = 100
		}
		return ui.El("form", "row",
			ui.TextInput(p.typed, func(text string) { p.typed = text }).Attr("inputmode", "numeric").
				Label("Face, 1 to "+strconv.Itoa(p.wanted)).Attr("placeholder", "1 to "+strconv.Itoa(p.wanted)).Class("grow").Flag("autofocus", true),
			ui.Tag("button", "button primary", "Enter").Flag("disabled", err != nil || face < 1 || face > p.wanted),
		).OnSubmit(func() { p.enter(face) })
	}
	pad := ui.Div("face-pad")
	for face := 1; face <= p.wanted; face++ {
		pad.Add(ui.BareButton("button", func() { p.enter(face) }, Faces([]rolllog.Face{p.shown(face)})))
	}
	return pad
}
