"""Items for tests in which the kind does not matter."""

from scorpion_core.wire.inbox_items import ModeratedItem

AN_ITEM = ModeratedItem("void")
