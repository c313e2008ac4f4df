package settlements

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wasteland/app/browser"
	"wasteland/app/sharesheet"
	"wasteland/app/ui"
	"wasteland/rules/settlements/townmap"
)

// pictureScale makes a sheet 2,000 pixels wide.
const pictureScale = 2

func (g *generator) share() {
	if g.ref.ID != "" {
		sharesheet.OpenSaved(g.env, g.towns.ID, g.ref.ID)
		return
	}
	record, err := g.towns.Record(g.env.Store, g.ref, g.town)
	if g.problem = err; err == nil {
		sharesheet.Open(g.env, record)
	}
}

func (g *generator) openExports() {
	g.env.OpenSheet("Export", ui.Func(func() *ui.Node {
		about := "These hold the GM's secrets. For handouts, export from the players' view."
		if !g.forGM() {
			about = "These are for players, and hold no secrets."
		}
		option := func(name, detail string, export func()) *ui.Node {
			return ui.BareButton("option", export, ui.Tag("strong", "", name), ui.Span("", detail))
		}
		return ui.Div("town-editor", ui.P("", about),
			option("Print", "The town and its map on one page", func() {
				g.env.CloseSheet()
				ui.AfterFrame(browser.Print)
			}),
			option("PNG", "The map as a picture", g.exportPNG),
			option("SVG", "The map, sharp at any size", func() {
				svg, _ := g.chart.currentPlan().SVG(g.chart.currentSheet(false))
				g.download("svg", "image/svg+xml", []byte(svg), nil)
			}),
			option("Universal VTT", "A battle map with walls and doors, and no secrets", g.exportVTT),
			option("Markdown", "The text, for your notes", func() {
				g.download("md", "text/markdown", []byte(g.town.Report(g.audience).Markdown()), nil)
			}),
			option("JSON", "The text and figures, for other programs", func() {
				file, err := g.town.Report(g.audience).JSON()
				g.download("json", "application/json", file, err)
			}),
		)
	}))
}

func (g *generator) download(extension, mediaType string, content []byte, err error) {
	if err != nil {
		g.env.Notify("The file could not be made: "+err.Error(), nil)
		return
	}
	name := sharesheet.FileName(g.town.Name.Name)
	if !g.forGM() {
		name += "-players"
	}
	browser.Download(name+"."+extension, mediaType, content)
}

func (g *generator) exportPNG() {
	svg, size := g.chart.currentPlan().SVG(g.chart.currentSheet(false))
	rasterise(svg, townmap.Point{X: pictureScale * size.X, Y: pictureScale * size.Y}, func(png []byte, err error) {
		g.download("png", "image/png", png, err)
	})
}

func (g *generator) exportVTT() {
	plan, symbols := g.chart.currentPlan(), g.town.Symbols()
	svg, size := plan.BattleMap(symbols)
	rasterise(svg, size, func(file []byte, err error) {
		if err == nil {
			file, err = plan.UniversalVTT(symbols, file)
		}
		g.download("dd2vtt", "application/octet-stream", file, err)
	})
}

// rasterise has the browser turn an SVG into a PNG.
func rasterise(svg string, size townmap.Point, done func(png []byte, err error)) {
	urls, image := browser.Window().Get("URL"), browser.Window().Get("Image").New()
	address := urls.Call("createObjectURL", browser.Blob("image/svg+xml", []byte(svg)))
	image.Set("src", address)
	browser.Await(image.Call("decode"), func(_ app.Value, err error) {
		defer urls.Call("revokeObjectURL", address)
		canvas := browser.Window().Get("OffscreenCanvas").New(size.X, size.Y)
		context := canvas.Call("getContext", "2d")
		if err == nil && !context.Truthy() {
			err = errors.New("this device has no room for a picture so large")
		}
		if err != nil {
			done(nil, err)
			return
		}
		context.Call("drawImage", image, 0, 0, size.X, size.Y)
		browser.Await(canvas.Call("convertToBlob"), func(blob app.Value, err error) {
			if err != nil {
				done(nil, err)
				return
			}
			browser.ReadAll(blob, done)
		})
	})
}
