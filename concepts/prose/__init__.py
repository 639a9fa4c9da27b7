"""Reading sentences by their words: topics, people, dates, and what a sentence does. No model, no clock."""
