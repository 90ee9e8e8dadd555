# Hungarian, model-translated from English.

## Explo-Ducks: actions

ducks = Explo-Ducks
up = Fel
down = Le
left = Balra
right = Jobbra
bomb = Bomba
barrier = Torlasz

## Explo-Ducks: rounds and results

round = { $number }. menet: { $arena }
go = Rajt!
wins-of = { $wins } / { $target }
round-won = A menet győztese: { $name }!
match-won = A meccs győztese: { $name }!
draw = Döntetlen: senki sem nyert
standing = { $round }. menet · { $target } győzelemig
win-count = { $count } győzelem
next-round = Következő menet
rematch = Visszavágó
kills = Találat
own-goals = Öngól
boxes = Láda
hurry = Siess!
hint-fast-forward = Nyomva: gyorsít
slow-motion = Lassítás
hint-skip = Átugrás
hint-leave = Kilépés
demo = Bemutató: nyomj egy gombot

## Explo-Ducks: help

help-walk = Totyogj!
help-walk-text = A kártyádon látod a gombjaidat. Ha kicsit korán vagy későn fordulsz, akkor is becsúszol a sarkon.
help-bomb = Rakj bombát!
help-bomb-text = Aztán irány a sarok mögé! A bombáról le lehet sétálni, de rálépni senki sem tud.
help-flame = Vigyázz, láng!
help-flame-text = Négy irányba terjed, berobbantja a bombákat, és bárkit megsüt, téged is. A fal megállítja.
help-box = Törj ládákat!
help-box-text = Így nyílik az út, és némelyik bónuszt rejt. Vedd fel, mielőtt elég!
help-curses = Négy átok
help-curses-text = Lassú láb, rövid láng, bombahiány, vagy maguktól potyogó bombák. Mind egyformán néz ki.
help-win = Maradj az utolsó!
help-win-text = Ha utána még egy kicsit életben maradsz, tiéd a menet. Ha senki sem marad, döntetlen.
help-clock = Fogy az idő!
help-clock-text = Ha lejár az idő, bezárulnak a falak. Menekülj az árnyékuk alól!
help-teams = Álljatok össze!
help-teams-text = Az azonos zászlójú kacsák együtt nyernek, de egymás lángja nekik is árt.

power-ups = Bónuszok
extra-bomb = Plusz bomba
extra-bomb-text = Egyszerre eggyel több bombát rakhatsz le.
extra-reach = Hosszabb láng
extra-reach-text = A lángod egy mezővel messzebbre ér.
detonator = Távirányító
detonator-text = A bombáidnak nincs kanóca. Ha mind kint van, a bombagomb felrobbantja őket.
skates = Görkorcsolya
skates-text = Gyorsabban mozogsz.
invincible = Sérthetetlenség
invincible-text = { $seconds } másodpercig sem láng, sem szörny nem árthat neked.
ghost = Szellem
ghost-text = { $seconds } másodpercig átjársz falon, ládán, bombán. Érj ki, mire lejár!
barrier-text = A torlaszgomb ládát épít oda, ahol állsz. Egyszerre ennyivel több állhat: { $count }.
skull = Koponya
skull-text = A négy átok egyike, { $seconds } másodpercig. Hogy melyik, az játék közben derül ki.

monsters = Szörnyek
wanderer = Kóborló
wanderer-text = Egyenesen csúszik, néha szeszélyből fordul. Mint minden szörnynek, az érintése halálos.
phaser = Faljáró
phaser-text = Lassú, de átlebeg a falakon és a ládákon. Csak a bomba állítja meg.
hunter = Vadász
hunter-text = Gyors. Valahányszor akadályba ütközik, a legközelebbi kacsa felé indul.
tracker = Nyomkövető
tracker-text = Minden elágazásnál kiszimatolja, merre vagy, bár az orra néha téved.

party-rules = Buliszabályok
kick = Rúgás
kick-text = Sétálj neki egy bombának, és addig csúszik, míg valami meg nem állítja.
pierce = Fúróláng
pierce-text = A lángod átégeti a ládákat és a torlaszokat.
line-bomb = Bombasor
line-bomb-text = A saját bombádon állva nyomd meg újra: a többit sorban eléd rakja.
ice = Jég
ice-text = Egyenesen csúszol, míg le nem érsz róla, vagy neki nem mész valaminek.
belt = Futószalag
belt-text = Viszi a kacsákat és a bombákat. Szemben is mehetsz rajta, csak lassan.
tunnel = Alagút
tunnel-text = Lépj bele, és az azonos színű párjánál bukkansz elő.
bush = Bokor
bush-text = Elrejti a kacsákat és a bónuszokat. Leég, majd újra kinő.
darkness = Sötétség
darkness-text = Ha megállsz, eltűnsz. A mozgó kacsa, a bomba és a láng világít.
quicksand = Futóhomok
quicksand-text = Csak vánszorogni tudsz benne, az elrúgott bomba pedig beleragad.
tide = Dagály
tide-text = Ha feljön a víz, biztonságban úszol: a bomba és a láng kialszik benne.
cannon = Ágyú
cannon-text = Végiglő az egész soron. Ha megjelennek a nyilak, állj le róluk.
rails = Sín
cart = Csille
cart-text = Szállj be, és a sín végéig mindent elgázolsz, ami az utadba kerül.
trampoline = Trambulin
trampoline-text = Három mezővel arrébb repít, falak, bombák és lángok fölött.
