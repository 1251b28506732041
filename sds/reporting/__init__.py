"""How a line is doing, for whoever runs it.

`compiling` makes the `figures` from a `tally` of the log and from clusters of `unserved` requests.
`wording` puts them in plain words, for the terminal and for the `page`.
"""
