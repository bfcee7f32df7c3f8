"""Recognising what a person showed, where no text would describe it."""
