"""Dice hammer throw and dice discus as a service."""
