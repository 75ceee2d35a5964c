"""Spreadsheets as clubs save them. Nothing here touches the database.

`formats` turns bytes into the sheets of `grid`. A `layout` gives each column of a sheet its role, which `headings` and
`guessing` propose and a person may change. `lines` reads the rows, `grouping` gathers them into games, `tables` decides
each game, and `results` puts it all together. `roster` reads a list of players, and `writing` goes the other way.
"""
