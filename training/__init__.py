"""The data and scripts behind `make train`. The house never imports this package."""
