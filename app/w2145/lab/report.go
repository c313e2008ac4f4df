package lab

import "wasteland/app/book"

type report struct{}

func newReport() *report { return &report{} }
func (r *report) build() book.Build { return book.Build{} }
