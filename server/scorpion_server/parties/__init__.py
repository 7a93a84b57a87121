"""The party as a pure state machine, and what each viewer sees of it."""
