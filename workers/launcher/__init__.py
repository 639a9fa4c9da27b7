"""The local house behind `memhouse up`: Redis Stack, workers, beat, the API and Flower, supervised."""
