package settlements

import (
	"math"
	"reflect"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wasteland/app/browser"
	"wasteland/app/ui"
	"wasteland/rules/settlements/townmap"
)

const (
	zoomStep = 1.6
	maxZoom  = 6.0
)

// chart shows the map, and lays it out or draws it again only when it must.
type chart struct {
	g        *generator
	roofless bool
	zoom     float64
	// pinch is the gap between two fingers when last seen.
	pinch float64

	plan     *townmap.Plan
	sheet    townmap.Sheet
	ground   string
	overlays []string
}

func (c *chart) currentPlan() *townmap.Plan {
	if spec := c.g.town.MapSpec(); c.plan == nil || c.plan.Spec != spec {
		c.plan, c.ground, c.overlays = townmap.Lay(spec), "", nil
	}
	return c.plan
}

func (c *chart) currentSheet(linked bool) townmap.Sheet {
	sheet := c.g.town.Sheet(c.g.audience, linked)
	sheet.Roofless = c.roofless
	return sheet
}

func layer(drawing string, height int) string {
	return `<svg viewBox="0 0 ` + strconv.Itoa(townmap.SheetWidth) + " " + strconv.Itoa(height) + `">` + drawing + "</svg>"
}

func (c *chart) Render() *ui.Node {
	plan := c.currentPlan()
	if c.ground == "" {
		c.ground = layer(plan.Ground(c.roofless), townmap.SheetWidth)
	}
	if sheet := c.currentSheet(true); c.overlays == nil || !reflect.DeepEqual(sheet, c.sheet) {
		overlays, size := plan.Overlays(sheet)
		for i, overlay := range overlays {
			overlays[i] = layer(overlay, size.Y)
		}
		c.sheet, c.overlays = sheet, overlays
	}
	layers := ui.Div("town-layers", ui.Raw(c.ground))
	for _, overlay := range c.overlays {
		layers.Add(ui.Raw(overlay))
	}
	tools := ui.Div("town-actions",
		ui.IconButton("minus", "Zoom out", func() { c.zoomBy(1/zoomStep, nil) }).Flag("disabled", c.zoom <= 1),
		ui.IconButton("plus", "Zoom in", func() { c.zoomBy(zoomStep, nil) }).Flag("disabled", c.zoom >= maxZoom),
		ui.If(plan.HasRoofs(), ui.Button("small", "Roofs off", func() { c.roofless, c.ground = !c.roofless, "" }).Pressed(c.roofless)),
	)
	if locked := c.g.town.Map.Locked; c.g.forGM() {
		tools.Add(ui.IconButton("dice", "Draw another map", func() { c.g.reroll("map") }).Flag("disabled", locked),
			ui.IconButton("lock", "Lock the map", func() { c.g.lock("map", !locked) }).Pressed(locked))
	}
	window := ui.Div("town-window", layers).Attr("tabindex", "0").Attr("role", "region").Label("Map").
		On("touchstart", c.pinched).On("touchmove", c.pinched)
	return ui.El("figure", "town-map", window, tools).ID("map")
}

func (c *chart) pinched(event ui.Event) {
	touches, before := event.Native.Get("touches"), c.pinch
	if c.pinch = 0; touches.Length() != 2 {
		return
	}
	a, b := touches.Index(0), touches.Index(1)
	c.pinch = math.Hypot(a.Get("clientX").Float()-b.Get("clientX").Float(), a.Get("clientY").Float()-b.Get("clientY").Float())
	if before > 0 && event.Native.Get("type").String() == "touchmove" {
		c.zoomBy(c.pinch/before, touches)
	}
}

// zoomBy keeps still the point between two touches, or else the middle of the window.
func (c *chart) zoomBy(factor float64, touches app.Value) {
	zoom := min(max(c.zoom*factor, 1), maxZoom)
	if zoom < 1.01 {
		zoom = 1
	}
	window := browser.First(".town-window")
	frame := window.Call("getBoundingClientRect")
	scrolled := func(scroll, client, edge, length string) float64 {
		anchor := frame.Get(length).Float() / 2
		if touches != nil {
			anchor = (touches.Index(0).Get(client).Float()+touches.Index(1).Get(client).Float())/2 - frame.Get(edge).Float()
		}
		return (window.Get(scroll).Float()+anchor)*zoom/c.zoom - anchor
	}
	left, top := scrolled("scrollLeft", "clientX", "left", "width"), scrolled("scrollTop", "clientY", "top", "height")
	window.Get("style").Call("setProperty", "--zoom", zoom)
	window.Call("scrollTo", left, top)
	c.zoom = zoom
}
