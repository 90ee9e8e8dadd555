## Online: finding a room

online = Mreža
online-tagline = Igraj s prijateljima bilo gdje, uz kratak kod.
host-game = Otvori sobu
join-code = Uđi pomoću koda
ask-code = Kod sobe
not-a-code = To nije kod. Kod ima devet slova i znamenaka, a nikad I, L, O, Q ni V.
join-address = Spoji se adresom
ask-address = Adresa domaćina
password = Lozinka
watch-only = Samo gledaj
relay = Posrednik
relay-public = Javni
relay-own = Vlastiti
ask-relay = URL posrednika, ili ništa
not-a-relay = URL posrednika počinje s https:// ili http://.
relay-is-given = Posrednik je odabran pri pokretanju igre.
about-hosting = Dobit ćeš kod koji možeš pročitati ili poslati. Ne treba otvarati port.
about-code = Upiši devet znakova koje vidi domaćin.
about-address = Izravno na računalo u ovoj mreži ili na ono kojemu je port otvoren.
about-password = Ako je postaviš, gostima treba i ona, uz kod.
about-watching = Uđi bez igrača. Poslije možeš zauzeti mjesto.
about-relay = Poslužitelj na kojem se računala nalaze. Javni su irohovi i ništa ne jamče.
searching = Tražim igre na ovoj mreži…
games-found = Igre na ovoj mreži
game-open = { $host }: { $game }, { $taken }/{ $seats }
game-locked = { $host }: { $game }, { $taken }/{ $seats }, lozinka
connecting = Spajanje…

## Online: the room

room-code = Kod sobe
room-opening = Soba se otvara…
room-how-to-join = Prijatelji biraju Mreža, pa Uđi pomoću koda.
room-has-password = Prijatelji ulaze s ovim kodom i lozinkom.
room-is-locked = Soba je zaključana. Nitko novi ne može ući.
room-no-relay = Nema posrednika: samo ova mreža
hosting-on = Ostali se mogu spojiti na UDP port { $port }.
room-game = Igra
room-stage = Razina
room-changed = Izmijenjeno
arena-for = { $arena } ({ $seats })
hosts-questions = Domaćinova
room-ready = Mogu početi
room-not-ready = Čekajte me
room-return = Natrag u meč
room-take-seat = Zauzmi mjesto
room-say = Reci
room-copy-code = Kopiraj kod
room-copy-link = Kopiraj poveznicu
room-copied = Kopirano!
room-not-copied = Ovdje se ne može kopirati. Radije pročitaj kod.
room-door = Vrata
room-open = Otvorena
room-locked = Zaključana
room-players = Igrači, timovi i botovi
room-players-no-teams = Igrači i botovi
room-needs-players = Treba još jedan igrač. Domaćin može dodati bota na slobodno mjesto.
room-waits-for = Još se čeka: { $names }
room-all-ready = Svi su spremni.
room-takes-turns = Istodobno ih igra najviše { $seats }. Ostali gledaju i igraju sljedeći.
room-match-runs = Meč je u tijeku.
waiting-for-host = Meč pokreće domaćin.
arena-is-gone = Tu je arenu imao samo prošli domaćin. Odaberi drugu.
machine-host = Domaćin
spectator = Gledatelj
you-watch = Ti gledaš
card-ready = Spremno
card-not-ready = Još ne
card-sits-out = Gleda
card-plays = Igra
card-dropped = Bez veze
card-points = { $points } b.
ping = { $number } ms
seat-free-online = Slobodno mjesto
add-a-bot = Dodaj bota
players-here = Igrači za ovim zaslonom
remove-from-room = Ukloni
remove-question = Ukloniti iz sobe: { $name } i sve za tim zaslonom?
close-room-question = Zatvoriti sobu? Njezin kod više neće vrijediti.
hand-over-question = Izaći iz sobe? Preuzet će je drugo računalo, uz isti kod.
leave-room-question = Izaći iz sobe?
leave-room = Izađi iz sobe
close-room = Zatvori sobu
emote-quack = Kva!
emote-go = Idemo!
emote-wait = Samo čas…
emote-good-game = Dobra igra!
emote-again = Još jednom!
emote-oops = Ups!
emote-said = { $name }: { $words }

## Online: in a match

leave-online-question = Napustiti meč? Igra se ne zaustavlja.
back-to-room = U sobu
call-off-for-all = Prekini za sve
bot-stands-in = Bot mijenja: { $name }
catching-up = Sustizanje…
armies-are-secret = Vojske su tajne dok obje ne budu spremne
next-round-comes = Stiže sljedeća runda
still-shopping = Još je u trgovini
rival-ready = { $name } ima vojsku i čeka te.
rival-thinks = { $side } razmišlja…

## Online: news

machine-joined = { $name } se spojio.
machine-left = { $name } je otišao.
machine-dropped = Prekinuta veza: { $name }.
machine-back = { $name } je opet tu.
hosts-now = Domaćin je otišao. Sada je domaćin { $name }.
you-host-now = Domaćin je otišao. Sada si ti domaćin.
terms-changed = Domaćin je promijenio meč. Ponovno javi kad možeš početi.
contact-lost = Soba se ne javlja. Ponovno zovemo…
contact-own-link = Tvoja je veza pukla. Dok se ne vrati, igra bot.
online-was-cut-off = Tvoja je veza bila pukla. Opet si u sobi.

## Online: trouble

online-newer = Domaćinova je igra novija. Ažuriraj svoju da uđeš.
online-older = Domaćinova je igra starija i treba je ažurirati.
online-wrong-code = Nema sobe s tim kodom.
online-password = Pogrešna lozinka.
online-no-password = Ta soba ima lozinku. Upiši je pod Lozinka i uđi ponovno.
online-full = Soba je puna. Još možeš gledati.
online-locked = Ta je soba zaključana.
online-removed = Domaćin te uklonio iz sobe.
online-no-answer = Nema odgovora. Provjeri adresu i je li UDP port domaćina otvoren.
online-no-relay = Posrednik nije dostupan. Je li ovo računalo na mreži?
online-link-lost = Tvoja se veza nije vratila.
online-busy = Port { $port } je zauzet. Je li ovdje već pokrenuta igra?
online-no-network = Mreža se ne može koristiti.
online-unknown = Nema računala s tom adresom.
online-called-off = Meč je prekinut.
online-desync = Ovo se računalo više ne slaže s domaćinom i napustilo je meč.
