// Command floor does nothing. Its start-up time is the least that Go's wasm can take.
package main

func main() {}
