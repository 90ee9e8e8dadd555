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
hint-round = Menet
hint-gif = GIF mentése
no-kill-yet = Még egy kacsa sem sült meg.
replay-watch = Lejátszás
replay-keep = Megtartás
replay-rename = Átnevezés
replay-gif = GIF mentése
replay-delete = Törlés
replay-name = Nevezd el a visszajátszást!
replay-delete-question = Végleg törlöd ezt a visszajátszást?
replay-release = Ne tartsd meg
kill-of = { $killer } → { $victim }
gif-saved = { $kill }: ide mentve: { $place }
death-of = { $victim } megsült
