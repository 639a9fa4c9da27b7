"""Discoveries: free text that fades."""
