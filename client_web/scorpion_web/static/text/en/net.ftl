## When the server gives no answer

net-needs-connection = { $request ->
    [resign] Ending the game needs a connection. Try again in a moment.
    [claim] Claiming the win needs a connection. Try again in a moment.
    [hint] A hint needs a connection. Try again in a moment.
    [react] A reaction needs a connection. Try again in a moment.
   *[other] That needs a connection. Try again in a moment.
}
net-no-answer = The server did not answer. Please try again.
net-unreachable = The server cannot be reached just now.
net-page-fault = Something went wrong on this page. Reloading may help.
net-loopback = It works only on this computer. For another device, open this site by its network address.
