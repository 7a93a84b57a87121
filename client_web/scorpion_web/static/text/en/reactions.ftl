# A verb, in the toolbar, which has room for about 8 letters.
reactions-react = React
reactions-mute = Mute reactions
reactions-mute-help = You will not see other players’ reactions.
reactions-say-hello = Hello!
reactions-say-luck = Good luck!
reactions-say-wow = Wow!
reactions-say-oops = Oops!
reactions-say-laugh = Ha ha!
reactions-say-clap = Well played!
