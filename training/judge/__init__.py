"""The judge: what each sentence of a window says of a claim. `python -m judge.train` trains it."""
