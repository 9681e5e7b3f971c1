"""A table against the clock: what Time Attack, Ascent and the attract mode share."""
