"""The catalogue's names, for modules that have yet to import them from `trettien.catalogue`."""

from trettien.catalogue import FALLBACK, FOLDER, entry, language_for, languages, system_language

__all__ = ["FALLBACK", "FOLDER", "entry", "language_for", "languages", "system_language"]
