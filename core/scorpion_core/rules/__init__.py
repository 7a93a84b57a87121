"""The rules of Scorpion."""
