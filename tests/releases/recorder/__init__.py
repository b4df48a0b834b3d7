"""The modules of record.py.

Each feature has a module, whose `arrange` creates some data and records the requests that read it back.
"""
