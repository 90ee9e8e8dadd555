# Hungarian, model-translated from English.

## Online

online = Hálózat
host-game = Játék indítása
join-address = Csatlakozás címmel
ask-address = A házigazda címe
password = Jelszó
watch-only = Csak nézem
searching = Játékok keresése a helyi hálózaton…
games-found = Játékok a helyi hálózaton
game-open = { $address }, { $taken }/{ $seats }
game-locked = { $address }, { $taken }/{ $seats }, jelszó
connecting = Csatlakozás…
hosting-on = A többiek ezen az UDP-porton csatlakozhatnak: { $port }.
waiting-for-host = A meccset a házigazda indítja.
waiting-for-others = Várunk a többiekre…
machine-host = Házigazda
machine-guest = { $number }. vendég
machine-own = { $name } (te)
watching = néző
ping = { $number } ms
machine-joined = { $name } csatlakozott.
machine-left = { $name } kilépett.
machine-dropped = { $name } kiesett. A kacsákat botok viszik tovább.
leave-online-question = Kilépsz a meccsből? Közben nem áll meg.
online-version = A házigazdának { $version } verziója van. Egyforma kell.
online-password = Hibás jelszó.
online-full = Ez a játék megtelt.
online-started = Ez a meccs már elkezdődött. Nézni még lehet.
online-no-answer = Nincs válasz. Ellenőrizd a címet, és hogy nyitva van-e a házigazda UDP-portja.
online-busy = Foglalt a port: { $port }. Fut már itt egy játék?
online-no-network = A hálózat nem használható.
online-unknown = Nincs ilyen című gép.
online-host-left = A házigazda kilépett.
online-desync = A gépek állása eltér, ezért a meccs véget ér. A felvétel mentve.
