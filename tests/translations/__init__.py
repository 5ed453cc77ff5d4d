"""Keeps the gettext catalogs in step with the source. With Babel, it needs no gettext tools."""
