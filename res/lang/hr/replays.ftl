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
