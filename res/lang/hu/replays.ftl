# Hungarian, model-translated from English.

## Explo-Ducks: replays

replays = Visszajátszások
no-replays = Még üres. Itt lesz meg a legutóbbi húsz meccsed.
replay-unreadable = Nem olvasható
replay-broken = Ez a visszajátszás csonka, módosított, vagy újabb verzióból való.
winner = Győztes: { $name }
unfinished = Félbemaradt
just-now = az imént
minutes-ago = { $count } perce
hours-ago = { $count } órája
days-ago = { $count } napja
time-of = { $now } / { $total }
hint-play = Lejátszás
hint-seek = Tekerés
hint-step = Léptetés
hint-speed = Sebesség
