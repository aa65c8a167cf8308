"""Speed, memory and weight, each beside its baseline in one run.

Every module here is a program: `python -m benchmarks.NAME`. It prints its figures through
`benchmarks.support.report`. `python -m benchmarks [NAME ...]` runs them in turn.
"""
