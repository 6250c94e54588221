"""The lists of Coptic and Syriac stems."""
