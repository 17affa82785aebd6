"""Machinery made of `details` elements and inline styles alone.

From the bottom up: `lengths` (sizes and conditions), `machines` (state), `parts` (gadgets), and
`graph` (any small state graph). `docs/box-internals.md` explains how they work.
"""
