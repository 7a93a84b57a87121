"""A race as a pure state machine: a command and the time go in, events come out."""
