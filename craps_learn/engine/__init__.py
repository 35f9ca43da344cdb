"""The rulebook: bets as data, what is legal, and one pure function that settles a roll."""
