package saved

import (
	"time"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/ui"
)

// crowded is the size in bytes past which the tightest browser is nearly full.
const crowded = 2_000_000

// backup shows how safe the data is, and hands out the one file that holds it all.
type backup struct {
	env              *book.Env
	persisted, asked bool
}

func (b *backup) Mounted() { browser.Persisted(b.answered) }

func (b *backup) answered(promised bool) {
	b.persisted = promised
	ui.Update(b)
}

func (b *backup) Render() *ui.Node {
	s := b.env.Store
	count, size := s.Usage()
	last, changed := s.LastBackup(), s.NotBackedUp()
	when := "never"
	if !last.IsZero() {
		when = ago(last, time.Now())
	}
	return ui.El("section", "backup card stack",
		ui.Div("stats",
			ui.Stat("Saved", ui.Figure("saved", count)),
			ui.Stat("Size", ui.Text(ui.Number((size+999)/1000)+" KB")),
			ui.Stat("Last backup", ui.FigureText("last-backup", when, when)),
		),
		ui.If(changed > 0, ui.P("unbacked", ui.Count(changed, "thing is", "things are")+" not backed up.")),
		ui.If(size > crowded, ui.P("note warn", "Browsers stop saving somewhere between 2,500 and 5,000 KB. Download a backup, then delete old fights and empty the bin.")),
		ui.Div("row ways",
			ui.Button("primary small", "Download backup", b.download).Flag("disabled", size == 0),
			ui.Button("small", "Copy backup", b.copy).Flag("disabled", size == 0),
			ui.If(ui.Live && browser.CanSend(), ui.Button("small", "Send backup", b.send).Flag("disabled", size == 0)),
		),
		b.persistence(count > 0),
		installFirst(),
	).Label("Backup")
}

// installFirst shows only in a Safari tab on an iPhone or iPad.
func installFirst() *ui.Node {
	return ui.El("p", "note when-ios",
		ui.Text("Safari erases a site’s data after seven days without a visit, and the installed app starts empty. "),
		ui.Link("", "/saved/#iphone", ui.Text("Install first, and carry your data across.")),
	)
}

func (b *backup) persistence(worthKeeping bool) *ui.Node {
	switch {
	case b.persisted:
		return ui.P("muted", "This browser has promised not to clear saves to free space.")
	case b.asked:
		return ui.P("muted", "This browser would not promise to keep the manual’s data. Installing the manual usually changes that; until then, keep a backup.")
	}
	return ui.If(worthKeeping, ui.Div("row",
		ui.P("muted", "This browser may clear saves to free space."),
		ui.Button("small quiet", "Ask it not to", func() {
			browser.Persist(func(promised bool) {
				b.asked = true
				b.answered(promised)
			})
		}),
	))
}

func backupName() string { return "wasteland-backup-" + time.Now().Format(time.DateOnly) }

func (b *backup) download() {
	browser.Download(backupName()+".json", "application/json", []byte(b.env.Store.Backup()))
	b.env.Store.BackedUp()
}

// copy does not count as a backup: a clipboard keeps nothing for long.
func (b *backup) copy() { b.env.Copy("Backup", b.env.Store.Backup()) }

func (b *backup) send() {
	browser.SendText(backupName()+".txt", b.env.Store.Backup(), func(sent bool, err error) {
		if err != nil {
			b.download()
		} else if sent {
			b.env.Store.BackedUp()
		}
	})
}
