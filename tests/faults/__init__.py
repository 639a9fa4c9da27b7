"""Tests that kill, freeze and damage real processes."""
