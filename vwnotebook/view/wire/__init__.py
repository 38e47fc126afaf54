"""The encoding of a view as the state that a browser draws from.

js/src/protocol.ts declares the same state for the browser.
"""
