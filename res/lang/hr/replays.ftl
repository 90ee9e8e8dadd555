# Croatian, model-translated from English.

## Explo-Ducks: replays

replays = Snimke
no-replays = Još ništa. Ovdje će se čuvati tvojih zadnjih dvadeset mečeva.
replay-unreadable = Ne može se pročitati
replay-broken = Ova je snimka nepotpuna, izmijenjena ili iz novije verzije.
winner = Pobjednik: { $name }
unfinished = Nedovršeno
just-now = upravo sada
minutes-ago = prije { $count } min
hours-ago = prije { $count } h
days-ago =
    { $count ->
        [one] prije { $count } dan
       *[other] prije { $count } dana
    }
time-of = { $now } / { $total }
hint-play = Pokreni
hint-seek = Premotaj
hint-step = Korak
hint-speed = Brzina
hint-round = Runda
hint-gif = Spremi GIF
no-kill-yet = Još nijedna patka nije ispečena.
replay-watch = Gledaj
replay-keep = Zadrži
replay-rename = Preimenuj
replay-gif = Spremi GIF
replay-delete = Izbriši
replay-name = Imenuj ovu snimku
replay-delete-question = Trajno izbrisati ovu snimku?
replay-release = Ne zadržavaj
kill-of = { $killer } → { $victim }
gif-saved = { $kill }: spremljeno kao { $place }
death-of = Kraj za: { $victim }
