package lab

import (
	"slices"
	"sync"

	"wasteland/app/browser"
	"wasteland/rules/w2145/lab"
)

// maxDeputies keeps the memory that threads take within what a cheap phone has.
const maxDeputies = 3

var spareCores = sync.OnceValue(func() int { return min(maxDeputies, browser.Cores()-1) })

// crew shares a page's runs among the device's other cores.
type crew struct {
	// runs lists what is being played now.
	runs     func() []*lab.Run
	deputies []*deputy
}

type deputy struct {
	lab.Liaison
	thread *browser.Thread
	idle   bool
}

// newThread is the other end: what a thread does with each order.
func newThread() func(order []byte) []byte {
	var deputy lab.Deputy
	return func(order []byte) []byte { return must(deputy.Obey(order)) }
}

// must is for orders and reports, which only a bug can spoil.
func must(message []byte, err error) []byte {
	if err != nil {
		panic(err)
	}
	return message
}

// hire starts one more thread, if there is a core for it.
func (c *crew) hire() {
	if len(c.deputies) >= spareCores() {
		return
	}
	d := &deputy{}
	c.deputies = append(c.deputies, d)
	d.thread = browser.StartThread(bookID, func(report []byte) {
		// What arrives after Stop would change figures that are already on show.
		if d.idle = true; len(report) > 0 && slices.ContainsFunc(c.runs(), d.Serves) {
			must(report, d.Hear(report))
			c.employ(d)
		}
	})
}

// employAnother gives work to one idle deputy, since a briefing takes a while to write.
func (c *crew) employAnother() {
	if at := slices.IndexFunc(c.deputies, func(d *deputy) bool { return d.idle }); at >= 0 {
		c.employ(c.deputies[at])
	}
}

func (c *crew) employ(d *deputy) {
	runs := slices.DeleteFunc(c.runs(), func(run *lab.Run) bool { return !run.Spare() })
	if len(runs) == 0 {
		return
	}
	at := slices.IndexFunc(runs, d.Serves)
	if at < 0 {
		at = slices.Index(c.deputies, d) % len(runs)
	}
	d.idle = false
	d.thread.Ask(must(d.Order(runs[at])))
}

func (c *crew) dismiss() {
	for _, d := range c.deputies {
		d.thread.Close()
	}
	c.deputies = nil
}
