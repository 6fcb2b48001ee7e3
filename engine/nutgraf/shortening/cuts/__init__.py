"""The rules that propose cuts, one module for each kind. `shortening.vetting` has the last word."""
