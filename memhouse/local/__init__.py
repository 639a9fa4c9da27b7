"""Finding the local house: its folder, settings and secrets."""
