package settlements

import "wasteland/rules/settlements/townmap"

// MapSpec is all that the map's geometry depends on. It counts rolled adults,
// so that an asset which brings families moves no building.
func (t *Town) MapSpec() townmap.Spec {
	return townmap.Spec{Seed: t.Map.Name, Layout: t.Site.Symbol, Adults: t.Rolled, Places: len(t.Assets)}
}

// Symbols lists how each asset is drawn.
func (t *Town) Symbols() []string {
	symbols := make([]string, len(t.Assets))
	for i, asset := range t.Assets {
		symbols[i] = asset.Place.Symbol
	}
	return symbols
}

// Audience is who a map or a text is for.
type Audience bool

// Players are shown nothing that the GM should keep back.
const (
	GM      Audience = false
	Players Audience = true
)

// Sheet letters the map. A linked sheet points each marker at the id of its part.
func (t *Town) Sheet(audience Audience, linked bool) townmap.Sheet {
	label := func(name, pack, id string) townmap.Label {
		if !linked {
			id = ""
		}
		return townmap.Label{Name: t.Say(name) + homebrewMark(pack != ""), Anchor: id}
	}
	sheet := townmap.Sheet{
		Title: t.Name.Name, Subtitle: t.Summary(), Symbols: t.Symbols(),
		Hall: label("{hall}", t.Hall.Pack, "government"), Market: label("Trading post", "", "trade"),
	}
	if t.Name.Pack+t.Background.Pack+t.Site.Pack != "" {
		sheet.Subtitle += " · homebrew"
	}
	for i, asset := range t.Assets {
		sheet.Places = append(sheet.Places, label(asset.Place.Name, asset.Kind.Pack+asset.Place.Pack, Nth("asset", i)))
	}
	for i, hideaway := range t.Hideaways {
		if audience == GM && hideaway.Name != "" {
			sheet.Secrets = append(sheet.Secrets, label(hideaway.Name, hideaway.Pack, Nth("hideaway", i)))
		}
	}
	return sheet
}
