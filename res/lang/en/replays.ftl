## Explo-Ducks: replays

replays = Replays
no-replays = Nothing yet. Your last twenty matches will be kept here.
replay-unreadable = Cannot be read
replay-broken = This replay is cut off, altered or from a newer version.
winner = Winner: { $name }
unfinished = Unfinished
just-now = just now
minutes-ago = { $count } min ago
hours-ago = { $count } h ago
days-ago = { $count } days ago
time-of = { $now } / { $total }
hint-play = Play
hint-seek = Seek
hint-step = Step
hint-speed = Speed
