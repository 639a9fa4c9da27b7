"""Files in and out: other apps' contacts, places and facts, and the house's own export.

Readers need no house. They turn bytes into drafts, `files` turns drafts into write requests, and
`sending` queues those.
"""
