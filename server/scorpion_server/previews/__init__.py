"""What a chat or a social site shows for a link: a title, a line of text and a picture."""
