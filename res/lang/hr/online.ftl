# Croatian, model-translated from English.

## Online

online = Mreža
host-game = Ugosti igru
join-address = Spoji se adresom
ask-address = Adresa domaćina
password = Lozinka
watch-only = Samo gledaj
searching = Tražim igre na ovoj mreži…
games-found = Igre na ovoj mreži
game-open = { $address }, { $taken }/{ $seats }
game-locked = { $address }, { $taken }/{ $seats }, lozinka
connecting = Spajanje…
hosting-on = Ostali se mogu spojiti na UDP port { $port }.
waiting-for-host = Meč pokreće domaćin.
waiting-for-others = Čekamo ostale…
machine-host = Domaćin
machine-guest = Gost { $number }
machine-own = { $name } (ti)
watching = gleda
ping = { $number } ms
machine-joined = { $name } se spojio.
machine-left = { $name } je otišao.
machine-dropped = { $name } je ispao. Patke preuzimaju botovi.
leave-online-question = Napustiti meč? Ne čeka dok odlučuješ.
online-version = Domaćin ima verziju { $version }. Mora biti ista.
online-password = Pogrešna lozinka.
online-full = Ta je igra puna.
online-started = Taj je meč počeo. Još ga možeš gledati.
online-no-answer = Nema odgovora. Provjeri adresu i je li UDP port domaćina otvoren.
online-busy = Port { $port } je zauzet. Je li ovdje već pokrenuta igra?
online-no-network = Mreža se ne može koristiti.
online-unknown = Nema računala s tom adresom.
online-host-left = Domaćin je otišao.
online-desync = Računala se više ne slažu pa meč završava. Snimka je spremljena.
