package encounter

import (
	"strings"

	"wasteland/app/book"
	"wasteland/app/sheet"
	"wasteland/app/ui"
)

// reminder warns other screens that the sheets lag behind the encounter.
type reminder struct {
	env     *book.Env
	waiting []string
	unwatch func()
}

// Reminder draws nothing unless the encounter has changes to write back.
func Reminder(env *book.Env) ui.View { return &reminder{env: env} }

func (r *reminder) Mounted() {
	look := func(kind, _ string) {
		if kind == "" || kind == saved.ID {
			r.waiting = open(r.env).unsettled()
			ui.Update(r)
		}
	}
	r.unwatch = r.env.Store.Watch(look)
	look("", "")
}

func (r *reminder) Unmounted() { r.unwatch() }

func (r *reminder) Render() *ui.Node {
	if len(r.waiting) == 0 {
		return ui.Div("").Flag("hidden", true)
	}
	return ui.Div("", sheet.Banner("warn", "The encounter has changed "+strings.Join(r.waiting, ", ")+". That is not counted here yet.",
		ui.Button("small", "Update sheets", func() { open(r.env).writeBack() })))
}
