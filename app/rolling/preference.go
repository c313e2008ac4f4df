package rolling

import (
	"wasteland/app/book"
	"wasteland/app/ui"
)

const realDiceKey = "tray-real-dice"

// UsesRealDice reports whether this device's owner rolls real dice.
func UsesRealDice(env *book.Env) bool {
	_, on := env.Device.Get(realDiceKey)
	return on
}

// UseRealDice keeps that choice for every tool on this device.
func UseRealDice(env *book.Env, on bool) {
	if !on {
		env.Device.Delete(realDiceKey)
	} else if err := env.Device.Set(realDiceKey, "on"); err != nil {
		env.Notify("This choice could not be kept: "+err.Error(), nil)
	}
}

// RealDiceToggle is the button that makes that choice.
func RealDiceToggle(env *book.Env) *ui.Node {
	return ui.Toggle("Real dice", UsesRealDice(env), func(on bool) { UseRealDice(env, on) })
}
