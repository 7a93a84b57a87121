"""How `notation` finds the columns and the reserve in what people type."""
