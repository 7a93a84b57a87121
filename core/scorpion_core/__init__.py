"""Cards, rules, solver and wire messages. No I/O, no clock, no asyncio."""
