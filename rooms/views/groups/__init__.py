"""A group's pages. They are plain pages, with no socket."""
