"""The parts of record.py. A feature's module stores some data, and adds the questions that read it back."""
