## The adventure
adventure = Kaland
adventure-aim = Egy–négy kacsa indul megmenteni a kiskacsákat.
adventure-title = Az elrabolt kiskacsák
own-stages = Saját pályák
world-heading = { $number }. { $name }
world-pond = Liliomos-tó
world-harbour = Kagyló-öböl
world-desert = Suttogó dűnék
world-snow = Fagycsőr-hegység
world-castle = Rókavár
stage-caption = { $number } · { $title }
map-times = Legjobb { $best } · érem { $par }
hint-camp = Nehézség és egyebek
hint-map = Térkép
crew-full = Csak az első négy megy.
welcome-back = Üdv újra, { $name }! Nem te vagy? Nyomj felfelét!
campaign-done = { $name }: a végére értél!
companion = Gépi társ
story-so-far = A történet eddig
prize-hats = Kalapok érmekért · neked { $count } van
terms-easy = Minden pályán három szív, és lassabb szörnyek.
terms-normal = Minden pályán egy szív: felfog helyetted egy találatot.
terms-hard = Nincs szív, és gyorsabbak a szörnyek.
terms-companion = Egy gép harcol melletted, és feléleszt. A kijáratot rád hagyja.
terms-friendly-fire = Sebzi-e a lángod a barátaidat és Lúdanyót. Téged mindig sebez.
terms-campaign = Itt jelennek meg a szerkesztőben készült pályák, és a pályáid közti mappák.
terms-story = Nézd meg újra a képeit.
give-up-question = Feladod ezt a próbálkozást?

## Its story
story-morning = Szép reggel a tónál.
story-shadow = Róka báró!
story-net = A kiskacsák!
story-fuses = Gyújtsátok meg a kanócot!
story-toad = „Arra ment.”
story-crab = Fuvar a tengeren át.
story-cobra = A nyom északra vezet.
story-yeti = Fogjátok a kalapotokat!
story-baron = Szabadok!
story-home = Otthon. Valakinek mosogatni is kell.
story-end = Vége

## Goals
aim-monsters = Robbantsd fel az összes szörnyet!
aim-ducklings = Vezesd a kiskacsákat a kijárathoz!
aim-key = Keresd meg a kulcsot, aztán a kijáratot!
aim-beacons = Gyújtsd meg az összes jelzőtüzet egy láncrobbanással!
aim-escort = Törj utat Lúdanyónak, és vigyázz rá!
aim-flood = Juss fel a pallókra, és vészeld át az árvizet!
aim-boss = Győzd le a főellenséget!
aim-exit = Juss el a kijáratig!
standing-monsters = Szörnyek: { $count }
standing-ducklings = Kiskacsák: { $count }
standing-beacons = Jelzőtüzek: { $count }
standing-flood = Tarts ki: { $count }
standing-key = Keresd a kulcsot
standing-exit = Irány a kijárat!
standing-boss = Hátralévő találat: { $count }
standing-wave = { $wave }. hullám · szörnyek: { $count }

## How a stage ends
stage-cleared = Pálya teljesítve!
stage-failed = Jaj!
stage-time = Idő: { $time }
stage-best-time = Új legjobb idő: { $time }
medal-time = { $time } alatt
medal-no-deaths = Halál nélkül
medal-feather = Rejtett toll
hat-won = Új kalap: { $hat }! A Játékosoknál veheted fel.
advice-boss = Lépj le a piros jelekről! Akkor bombázd, amikor egy helyben áll.
advice-armour = Lépj le a piros jelekről! Csak akkor sebezhető, amikor szédül.
advice-flood = A víz ért oda előbb. Légy gyorsabb!
advice-own-bomb = A saját bombád téged is sebez. Rakd le, és bújj a sarok mögé!
advice-kinder = Ez kemény! A térkép menüjében több szívet kérhetsz, és társat, aki feléleszt.

## Survival
mode-survival = Túlélés
mode-survival-aim = Együtt, a szörnyek végtelen hullámai ellen.
wave-number = { $wave }. hullám
overrun = Lerohantak!
run-figures = { $wave }. hullám · legyőzve: { $kills }
run-record = Új rekord!
run-place = { $place }. hely ezen a pályán
run-best = Rekordok
run-wave = Hullám

## Monsters with a trick, and bosses
beasts = Trükkös szörnyek
gobbler = Falánk
gobbler-text = Megeszi a bombát, és elalszik. Akkor rakj le még egyet!
charger = Vadkan
charger-text = Rád ront. Lépj félre, és bombázd, ha falnak ment!
shield-rat = Pajzsos
shield-rat-text = A pajzsa felfogja a lángot. Oldalról vagy hátulról támadd!
splitter = Osztódó
splitter-text = A lángtól két fürge cseppre válik. Legyen kéznél bomba!
droplet = Csepp
mole = Vakond
mole-text = Ha remeg a túrása, előbukkan melletted. Akkor bombázd!
spitter = Tűzköpő
spitter-text = Tüzet köp, ha meglát. Akkor menj oda, amikor kókadt!
hopper = Ugri
hopper-text = Falakon át ugrik feléd. Bombázd, amíg liheg!
puffer = Gömbhal
puffer-text = Ha eltalálod, felfúvódik, és felrobban. Maradj távol!
boss-toad = Brekk király
boss-crab = Olló kapitány
boss-cobra = Szisz királynő
boss-yeti = Vén Zúzmara
boss-baron = Róka báró

## Help
help-ducklings = Követik, aki kiszabadítja őket. A láng és a szörny visszaijeszti őket.
help-beacons = Egy bombának kell berobbantania a többit. A lőporos hordók továbbviszik a láncot.
help-goose = A pöttyöket követi, a ládáknál megáll. Minden ijedtség egy szívébe kerül.
help-flood = A padló bugyog, mielőtt jön a mély víz. A pallók szárazak maradnak.
help-fallen = Elesett barát
help-fallen-text = Maradj egy kicsit a tojás mellett, és újra kikel.
help-medals = Érmek
help-medals-text = Az időért, ha senki sem hal meg, és a tollért. Figyeld a csillanást!

## Making stages
thing-exit = Kijárat
thing-key = Kulcs
thing-feather = Toll
thing-duckling = Kiskacsa
thing-beacon = Jelzőtűz
thing-barrel = Hordó
thing-goose = Lúdanyó
thing-spring = Forrás
thing-high-ground = Magaslat
thing-den = Odú
thing-boss = Főellenség
thing-item = Bónusz
goal-none = Nincs
goal-none-text = Cél nélkül aréna. Céllal kalandpálya, és több ecsete van.
goal-ducklings = Kiskacsák
goal-beacons = Jelzőtüzek
goal-flood = Árvíz
stage-settings = Pálya célja: { $goal }
stage-goal = Cél
stage-par = Idő az éremhez
stage-kit = Kezdéskor: { $item }
stage-flood-start = Az árvíz kezdete
stage-flood-step = Ütem mezőnként
stage-flood-end = Az árvíz vége
stage-den-time = Szörnyek közti idő
brushes-stage = Kaland →
brushes-arena = ← Aréna
