"""The requests that a house takes and the results that it gives, one module for each vertical."""
