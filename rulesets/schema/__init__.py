"""What a ruleset file may say: sections of plain settings, each with its label.

Shops keep their files for ever, so within one `format` a key keeps its name, meaning and default.
"""
