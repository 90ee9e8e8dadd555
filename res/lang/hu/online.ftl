## Online: finding a room

online = Hálózat
online-tagline = Játssz távoli barátokkal, egy rövid kóddal.
host-game = Szoba nyitása
join-code = Belépés kóddal
ask-code = A szoba kódja
not-a-code = Ez nem kód. A kód kilenc betű és számjegy, és nincs benne I, L, O, Q vagy V.
join-address = Csatlakozás címmel
ask-address = A házigazda címe
password = Jelszó
watch-only = Csak nézem
relay = Közvetítő
relay-public = Nyilvános
relay-own = Saját
ask-relay = A közvetítő URL-je, vagy semmi
not-a-relay = A közvetítő URL-je így kezdődik: https:// vagy http://.
relay-is-given = A közvetítőt a játék indításakor adták meg.
about-hosting = Kapsz egy kódot, amelyet bemondhatsz vagy elküldhetsz. Portot nem kell nyitni.
about-code = Írd be azt a kilenc jelet, amelyet a házigazda lát.
about-address = Közvetlenül egy géphez ezen a hálózaton, vagy olyanhoz, amelynek nyitva a portja.
about-password = Ha megadsz egyet, a vendégeknek a kód mellett ez is kell.
about-watching = Játékos nélkül lépsz be. Később is leülhetsz.
about-relay = Ezen a szerveren találkoznak a gépek. A nyilvánosak az iroh-éi, és semmit sem ígérnek.
searching = Játékok keresése a helyi hálózaton…
games-found = Játékok a helyi hálózaton
game-open = { $host }: { $game }, { $taken }/{ $seats }
game-locked = { $host }: { $game }, { $taken }/{ $seats }, jelszó
connecting = Csatlakozás…

## Online: the room

room-code = Szobakód
room-opening = A szoba nyílik…
room-how-to-join = A barátaid így jönnek: Hálózat, majd Belépés kóddal.
room-has-password = A barátaid ezzel a kóddal és a jelszóval jönnek be.
room-is-locked = A szoba zárva van. Új vendég nem jöhet be.
room-no-relay = Nincs közvetítő: csak helyi hálózat
hosting-on = A többiek ezen az UDP-porton csatlakozhatnak: { $port }.
room-game = Játék
room-stage = Pálya
room-changed = Módosítva
arena-for = { $arena } ({ $seats })
hosts-questions = A házigazdáé
room-ready = Kész vagyok
room-not-ready = Várjatok meg
room-return = Vissza a meccsbe
room-take-seat = Leülök játszani
room-say = Mondd
room-copy-code = Kód másolása
room-copy-link = Link másolása
room-copied = Kimásolva!
room-not-copied = Itt nem lehet másolni. Mondd be inkább a kódot.
room-door = Ajtó
room-open = Nyitva
room-locked = Zárva
room-players = Játékosok, csapatok, botok
room-players-no-teams = Játékosok és botok
room-needs-players = Még egy játékos kell. A házigazda botot ültethet egy szabad helyre.
room-waits-for = Még nem kész: { $names }
room-all-ready = Mindenki kész.
room-takes-turns = Egyszerre { $seats } játékos fér el. A többiek nézik, és utána ők jönnek.
room-match-runs = Éppen meccs folyik.
waiting-for-host = A meccset a házigazda indítja.
arena-is-gone = Ez a pálya az előző házigazdáé volt. Válassz másikat.
machine-host = Házigazda
spectator = Néző
you-watch = Néző vagy
card-ready = Kész
card-not-ready = Még nem
card-sits-out = Most nézi
card-plays = Játszik
card-dropped = Kiesett
card-points = { $points } p.
ping = { $number } ms
seat-free-online = Szabad hely
add-a-bot = Bot hozzáadása
players-here = Játékosok ennél a gépnél
remove-from-room = Eltávolítás
remove-question = Kiküldöd a szobából: { $name }, és aki még vele ül?
close-room-question = Bezárod a szobát? A kódja megszűnik.
hand-over-question = Kilépsz? Egy másik gép veszi át a szobát, ugyanazzal a kóddal.
leave-room-question = Kilépsz a szobából?
leave-room = Kilépés a szobából
close-room = Szoba bezárása
emote-quack = Háp!
emote-go = Kezdjük!
emote-wait = Pillanat…
emote-good-game = Jó meccs volt!
emote-again = Még egyet!
emote-oops = Hoppá!
emote-said = { $name }: { $words }

## Online: in a match

leave-online-question = Kilépsz? A meccs közben megy tovább.
back-to-room = Vissza a szobába
call-off-for-all = Leállítás mindenkinél
bot-stands-in = { $name } helyett bot játszik
catching-up = Felzárkózás…
armies-are-secret = A seregek titkosak, amíg mindkettő el nem készül
next-round-comes = Jön a következő menet
still-shopping = Még a boltban van
rival-ready = { $name } serege készen áll, rád vár.
rival-thinks = { $side } gondolkodik…

## Online: news

machine-joined = { $name } csatlakozott.
machine-left = { $name } kilépett.
machine-dropped = { $name } kiesett.
machine-back = { $name } visszatért.
hosts-now = A házigazda elment. Mostantól { $name } a házigazda.
you-host-now = A házigazda elment. Mostantól te vagy a házigazda.
terms-changed = A házigazda átállította a meccset. Jelezd újra, ha kész vagy.
contact-lost = Nem jön hír a szobából. Újrahívás…
contact-own-link = A te kapcsolatod szakadt meg. Amíg visszajön, bot játszik.
online-was-cut-off = A te kapcsolatod szakadt meg. Újra a szobában vagy.

## Online: trouble

online-newer = A házigazda játéka újabb. A belépéshez frissítsd a tiédet.
online-older = A házigazda játéka régebbi, frissítenie kell.
online-wrong-code = Nincs szoba ezzel a kóddal.
online-password = Hibás jelszó.
online-no-password = Annak a szobának jelszava van. Add meg a Jelszó sorban, és lépj be újra.
online-full = A szoba megtelt. Nézőként még jöhetsz.
online-locked = Az a szoba zárva van.
online-removed = A házigazda kiküldött a szobából.
online-no-answer = Nincs válasz. Ellenőrizd a címet, és hogy nyitva van-e a házigazda UDP-portja.
online-no-relay = A közvetítő nem érhető el. Van internet ezen a gépen?
online-link-lost = A kapcsolatod nem jött vissza.
online-busy = Foglalt a port: { $port }. Fut már itt egy játék?
online-no-network = A hálózat nem használható.
online-unknown = Nincs ilyen című gép.
online-called-off = A meccset lefújták.
online-desync = Ez a gép már mást számol, mint a házigazda, ezért kiszállt a meccsből.
