"""Reports, and what moderators and the operator do about them."""
