// Package sheet holds the parts that every game's character screens are made
// of: a saved record with undo, lockable parts, steps, vitals and paper.
package sheet

import (
	"cmp"
	"errors"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/history"
)

// Keeper holds one record that is being edited. It saves every change at once,
// can undo it, and follows changes made elsewhere. States are never changed in
// place: pass Do a changed copy of Now.
type Keeper[T any] struct {
	// Err says why the record cannot be opened. Now is then the zero value.
	Err error
	// Changes rises whenever Now becomes a different state.
	Changes int

	env    *book.Env
	kind   store.Type[T]
	id     string
	ref    store.Ref
	steps  history.History[*T]
	saving bool
	stops  []func()
	// note keeps the latest steps when the page is left, and earlier holds those
	// that it kept before. It is empty unless the record was opened by Resume.
	note    browser.TabNote
	earlier trail
}

// Open loads a record. While the build prerenders, it holds the zero value.
func Open[T any](env *book.Env, kind store.Type[T], id string) *Keeper[T] {
	k := &Keeper[T]{env: env, kind: kind, id: id, steps: history.History[*T]{Now: new(T)}}
	if ui.Live {
		k.load()
	}
	return k
}

// Resume is Open for a record's own page, where undo outlasts leaving the page
// and reloading it.
func Resume[T any](env *book.Env, kind store.Type[T], id string) *Keeper[T] {
	k := Open(env, kind, id)
	if ui.Live {
		now, _ := env.Store.Get(kind.ID, id)
		k.note = browser.TabNote("undo/" + kind.ID + "/" + id)
		k.earlier = readTrail(k.note.Read(), now)
	}
	return k
}

// leave notes the latest steps for the next visit.
func (k *Keeper[T]) leave() {
	// A tab that was frozen may have missed a change, which its steps do not lead to.
	if k.env.Store.Stale(k.kind.ID, k.current()) {
		k.note.Write("")
		return
	}
	var steps trail
	for !steps.full() {
		label, state, found := k.steps.Behind(len(steps))
		if !found {
			steps = append(steps, k.earlier...)
			break
		}
		before, err := k.kind.Record(k.env.Store, k.current(), state)
		if err != nil {
			break
		}
		steps = append(steps, trailStep{label, before})
	}
	now, _ := k.env.Store.Get(k.kind.ID, k.id)
	k.note.Write(steps.encode(now))
}

// load forgets the steps too, since undoing one would wipe out the change that
// was made elsewhere.
func (k *Keeper[T]) load() {
	k.steps, k.earlier = history.History[*T]{}, nil
	k.steps.Now, k.ref, k.Err = k.kind.Load(k.env.Store, k.id)
	k.Changes++
}

// Now is the present state.
func (k *Keeper[T]) Now() *T { return k.steps.Now }

// ID is the record's id.
func (k *Keeper[T]) ID() string { return k.id }

// Watch redraws the page when the record changes elsewhere. Call it from Mounted.
func (k *Keeper[T]) Watch() {
	catchUp := func(string, string) {
		if !k.saving && k.env.Store.Stale(k.kind.ID, k.current()) {
			k.load()
			ui.Refresh()
		}
	}
	k.stops = []func(){k.env.Store.Watch(catchUp)}
	if k.note != "" {
		k.stops = append(k.stops, k.leave, WhenHidden(k.leave))
	}
	catchUp("", "")
}

func (k *Keeper[T]) current() store.Ref {
	ref := k.ref
	ref.ID = k.id
	return ref
}

// Unwatch ends Watch. Call it from Unmounted.
func (k *Keeper[T]) Unwatch() {
	for _, stop := range k.stops {
		stop()
	}
}

// Do makes next the present and saves it, or tells the user why it cannot.
// The label says what the step did.
func (k *Keeper[T]) Do(label string, next *T) (done bool) {
	if !k.save(next) {
		return false
	}
	k.steps.Do(label, next)
	return true
}

// Amend is Do, but joins a run of steps with one label, such as keystrokes,
// into one.
func (k *Keeper[T]) Amend(label string, next *T) (done bool) {
	if k.steps.UndoLabel() != label || k.steps.RedoLabel() != "" {
		return k.Do(label, next)
	}
	return k.Replace(next)
}

// Replace saves next without a step of its own: undo goes back past it.
func (k *Keeper[T]) Replace(next *T) (done bool) {
	if !k.save(next) {
		return false
	}
	k.steps.Now = next
	return true
}

// Show makes next the present without saving it, as for a seeded result.
func (k *Keeper[T]) Show(label string, next *T) {
	k.steps.Do(label, next)
	k.Changes++
}

// Discard drops a spent record, such as a draft that has become a character.
func (k *Keeper[T]) Discard() {
	k.env.Store.Discard(k.kind.ID, k.id)
	k.load()
}

func (k *Keeper[T]) save(next *T) bool {
	// Save overwrites its argument on a conflict, and next may be in the history.
	value, ref := *next, k.current()
	k.saving = true
	err := k.kind.Save(k.env.Store, &ref, &value)
	k.saving = false
	ui.Refresh()
	switch {
	case errors.Is(err, store.ErrConflict):
		k.load()
		k.env.Notify("Another tab changed this first, so you now see its version. Yours is in the bin, under Saved.", nil)
	case err != nil:
		k.env.Notify("That change was not made: "+err.Error()+".", nil)
	default:
		k.ref, k.Err = ref, nil
		k.Changes++
	}
	return err == nil
}

// Undo takes back the latest step.
func (k *Keeper[T]) Undo() {
	if k.steps.UndoLabel() == "" && len(k.earlier) > 0 {
		step := k.earlier[0]
		before, err := k.kind.Decode(step.before)
		if k.earlier = k.earlier[1:]; err != nil {
			k.earlier = nil
			k.env.Notify("That step "+err.Error()+", so it cannot be undone.", nil)
			return
		}
		k.steps.Precede(step.label, before)
	}
	if k.steps.Undo() && !k.save(k.steps.Now) {
		k.steps.Redo()
	}
}

// Redo repeats the step that was last undone.
func (k *Keeper[T]) Redo() {
	if k.steps.Redo() && !k.save(k.steps.Now) {
		k.steps.Undo()
	}
}

// StepLabels names the steps that Undo and Redo would take; each is empty if none.
func (k *Keeper[T]) StepLabels() (undo, redo string) {
	return cmp.Or(k.steps.UndoLabel(), k.earlier.label()), k.steps.RedoLabel()
}

// Seal forgets the steps so far, once they have had effects that undo cannot reach.
func (k *Keeper[T]) Seal() { k.load() }

// UndoButton is an icon that says what it would undo.
func (k *Keeper[T]) UndoButton() *ui.Node {
	undo, _ := k.StepLabels()
	return stepButton("undo", "Undo", undo, k.Undo)
}

// RedoButton is an icon that says what it would redo.
func (k *Keeper[T]) RedoButton() *ui.Node {
	return stepButton("redo", "Redo", k.steps.RedoLabel(), k.Redo)
}

func stepButton(icon, verb, step string, tapped func()) *ui.Node {
	if step != "" {
		verb += ": " + step
	}
	return ui.IconButton(icon, verb, tapped).Flag("disabled", step == "")
}

// Unopened explains, in place of a sheet, why its record cannot be opened.
func Unopened(what string, err error, elsewhere ...*ui.Node) *ui.Node {
	return ui.Div("stack",
		ui.P("note bad", what+" "+err.Error()+".").Attr("role", "alert"),
		ui.Div("row", elsewhere...).Add(ui.Link("button", "/saved/", ui.Text("Saved things and the bin"))),
	)
}
