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
hint-gif = Pogodak u GIF
gif-saved = Zadnji pogodak spremljen je kao { $place }
no-kill-yet = Još nijedna patka nije ispečena.
replay-watch = Gledaj
replay-keep = Zadrži
replay-kept = Zadržano
replay-rename = Preimenuj
replay-gif = Spremi GIF
replay-delete = Izbriši
replay-is-kept = Ova ostaje dok je ne izbrišeš.
replay-name = Imenuj ovu snimku
replay-delete-question = Trajno izbrisati ovu snimku?
