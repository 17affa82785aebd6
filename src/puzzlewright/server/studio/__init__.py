"""The studio: forms over pack and box files, for makers who use no terminal.

A maker's work lives in their browser. The page sends it with the name of a *task*, which a worker
carries out with the library. Each thing that can be made is a pair in `makers`: its tasks in
Python, and its form in JavaScript. `web` has what the forms share.
"""
