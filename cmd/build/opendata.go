package main

import "wasteland/app/book"

func addOpenData(output, *book.Env) error { return nil }
