"""The one home of what is read from English by rule."""
