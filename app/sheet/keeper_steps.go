package sheet

// StepLabels names the steps that Undo and Redo would take; each is empty if none.
func (k *Keeper[T]) StepLabels() (undo, redo string) { return k.steps.UndoLabel(), k.steps.RedoLabel() }

// Seal forgets the steps so far, once they have had effects that undo cannot reach.
func (k *Keeper[T]) Seal() { k.load() }
