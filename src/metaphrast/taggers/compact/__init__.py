"""The compact tagger: a small network over spelling, context and a list of names."""
