## Splits. $time is such as "12 s", and $mark such as "50%".

split-seconds = { $seconds } s
# The slower racer has yet to get there.
split-growing = { $seconds }+ s
split-ahead = { $time } ahead at { $mark }
split-behind = { $time } behind at { $mark }
split-watched = { $name } is { $time } ahead at { $mark }.
split-you-first = You are first to { $mark }.

## The margin

margin-time = The margin was { $time }.
margin-progress = The margin was { $best } to { $second }.
margin-finish = Finish the deal
margin-finishing = Finishing the deal
margin-winner-took = The winner took { $time }
margin-finished = Deal finished
margin-lost-by = The race was lost by { $time }: { $own } against the winner’s { $winner }.
