"""Cases that the server and the browser must decide alike."""

OFFERED = ("ar", "en", "fr", "pt-BR", "zh-Hans")

#: A browser's preferences, and the language that they get.
CHOICES = {
    "fr-CA": "fr",
    "pt": "pt-BR",
    "pt-PT,en": "pt-BR",
    "zh-CN,en": "zh-Hans",
    "zh-TW": "zh-Hans",
    "zh-TW,en": "en",
    "nl,ar-EG,en": "ar",
    "en-US,fr": "en",
    "nl,x": "en",
}
