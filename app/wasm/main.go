// Command wasm is the program that runs in the browser.
package main

import (
	"wasteland/app/books"
	"wasteland/app/shell"
)

func main() { shell.Run(books.All(), books.Shared()) }
