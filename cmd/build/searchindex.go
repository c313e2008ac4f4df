package main

import "wasteland/app/book"

func addSearchIndex(output, *book.Env, []*drawnPage) error { return nil }
