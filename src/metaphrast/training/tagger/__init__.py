"""Fitting taggers to projected and to given labels."""
