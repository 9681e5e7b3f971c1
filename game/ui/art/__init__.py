"""The pictures: cards, skies and emblems, rasterised from vectors at the size they are shown."""
