"""Web Push: taking inbox items to the browsers of players who are not on the site."""
