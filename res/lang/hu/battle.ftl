# Hungarian, model-translated from English.

## Heroes' Battle: preparation

battle = Hősök csatája
new-battle = Új csata
resume-battle = Mentett csata folytatása
replace-battle-question = Az új csata felülírja a mentettet.
leave-battle = Mentés és kilépés
leave-battle-question = Kilépsz a csatából? Később folytathatod.
gold-easy = Könnyű
gold-medium = Közepes
gold-hard = Nehéz
opponent = Ellenfél
second-player = Második játékos
computer = Gép: { $skill }
purses = Neked { $own } aranyad lesz, a gépnek { $other }.
purses-equal = Mindketten { $own } aranyat kaptok.
side-blue = Kék
side-red = Piros

shop-title = { $side }: toborozz sereget
gold-left = Arany: { $amount }
shop-hero = Hős
shop-army = Sereg
spells = Varázslatok
suggest-army = Javasolj sereget
suggest-army-text = Úgy költi el az aranyadat, ahogy a gép tenné, minden alkalommal másképp. Utána bármit módosíthatsz.
sell-all = Mindent eladok
sell-all-text = Amit eladsz, annak a teljes árát visszakapod.
place-army = Sereg felállítása
place-army-text = A megmaradt aranynak a csatában nincs haszna.
shop-no-gold = Erre nincs elég aranyad.
shop-no-more = Ebből nem lehet több.
shop-no-army = A sereghez legalább egy egység kell.
shop-lacks-mana = A hősödnek ehhez kevés a manája. Vegyél tudást!
shop-useless-spell = A hősödnek kevés a manája az egyik varázslatához. Vegyél tudást!
hint-shelf = Másik polc
hint-trade = Elad, vesz
hint-suggest = Javaslat
figure-health = Életerő { $count }
figure-damage = Sebzés { $least }-{ $most }
figure-speed = Sebesség { $count }
figure-initiative = Kezdeményezés { $count }

attack = Támadás
attack-text = Pontonként { $count }%-kal nő az egységeid sebzése, a hősöd csapása pedig +{ $damage } lesz.
defence = Védelem
defence-text = Pontonként { $count }%-kal kevesebbet sebeznek az ellenséges egységek. Hős ellen nem véd.
power = Varázserő
power-text = Minden pont erősebbé teszi a varázslataidat.
knowledge = Tudás
knowledge-text = Pontonként { $count } manát ad. Az elhasznált mana nem töltődik vissza.
morale = Morál
morale-text = Pontonként +{ $count } kezdeményezést ad az egységeidnek, így előbb lépnek.
luck = Szerencse
luck-text = Pontonként { $count }%-kal nő a kritikus találat esélye, ami duplán sebez.

spell-damage = Sebzés: { $amount }. Célpont: { $whom }.
spell-heal = Legfeljebb { $amount } életerőt ad vissza, holtaknak is. Célpont: { $whom }.
spell-teleport = Bármelyik szabad mezőre áthelyez. Célpont: { $whom }.
spell-shield = { $rounds } körig { $amount }%-kal kevesebb sebzés éri. Célpont: { $whom }.
target-enemy = egy ellenséges csapat
target-own = egy saját csapat
target-area = barát és ellenség egy { $size }×{ $size } mezős területen
target-everyone = minden csapat, a sajátjaid is
times-power = varázserő × { $count }
sum = ({ $first } + { $second })
sentences = { $first } { $second }
strike = Csapás
strike-text = Sebzés: { $amount }. Egy ellenséges csapatra, mana nélkül.

no-ability = Nincs különleges képessége.
shoots = Lő
shoots-text = Bárkire lőhet, de csak amíg nem áll mellette ellenség.
always-retaliates = Mindig visszavág
always-retaliates-text = Egy körben akárhányszor visszavág.
highest-damage = Legnagyobb sebzés
highest-damage-text = Mindig a legnagyobbat sebzi.
fire-breath = Tűzokádás
fire-breath-text = A visszavágás után a túlélők még egyszer lecsapnak ugyanarra a csapatra.

placing-title = { $side }: állítsd fel a csapataidat
placing-text = A jelölt mezőkön bárhová. Az íjásznak jól jön az őr; a tömeg vonzza a tűzlabdát.
hint-pick-up = Felvesz
hint-put-down = Letesz
to-battle = Csatába!
next-player = Következő játékos

## Heroes' Battle: the fight

battle-round = { $number }. kör
hero-ready = Léphet
hero-spent = Már lépett
has-retaliated = Már visszavágott
waits = Vár
act-wait = Vár
act-target = Cél
act-auto = Auto
act-speed = ×{ $count }
act-log = Napló
act-menu = Menü
auto-battle = Automata csata: nyomj meg bármit, és átveszed.
book-title = A hősöd (mana: { $count })
aim-turn = { $name }: válassz egy jelölt mezőt vagy egy ellenséget, vagy várj.
aim-move = Ide lép.
aim-move-beside = Ide lép. A szomszédos ellenség üthet először.
aim-attack = Támadás.
aim-shoot = Lövés.
aim-destination = Ide teleportál.
refused-taken = Ez a mező foglalt.
refused-too-far = A csapat nem ér oda egy lépésben.
refused-no-enemy = Válassz egy ellenséges csapatot.
refused-not-adjacent = Túl messze van: csak szomszédot lehet támadni, és előtte nem lehet lépni.
refused-pinned = A csapat nem lőhet, amíg ellenség áll mellette.
refused-hero-has-acted = A hősöd ebben a körben már lépett.
refused-no-mana = A hősödnek ehhez kevés a manája.
refused-no-own-stack = Válaszd ki az egyik saját csapatodat.
span = { $least }–{ $most } (kb. { $usual })
or-more = { $count }+
preview-hurt = { $name }: { $amount } sebzés, { $units } elesett
preview-heal = { $name }: +{ $amount } életerő, +{ $units } egység
retaliation = Visszavágás
no-retaliation = Nincs visszavágás

log-moved = { $name } lép.
log-waited = { $name } vár.
log-melee = { $name } támad. { $result }
log-shot = { $name } lő. { $result }
log-retaliation = { $name } visszavág. { $result }
log-breath = { $name } tüzet okád. { $result }
log-hurt = { $name }: { $amount } sebzés, { $units } elesett.
log-healed = { $name }: { $amount } életerő vissza, { $units } feltámadt.
log-enchanted = Hatása alatt: { $name }.
log-hero = { $side } hős: { $deed }.
sum-blow = { $count } × dobás { $roll } × { $attack }% (támadás) × { $defence }% (védelem) = { $result }
sum-critical = kritikus találat: duplázva
sum-retaliation = visszavágás: felezve
sum-shield = pajzs: { $count }%-kal kevesebb
sum-attribute = { $name } { $points } × { $factor }
equals = { $sum } = { $result }
hint-earlier = Korábban
hint-later = Később

victory = Győzelem!
defeat = Vereség
side-wins = { $side } győzött!
casualties = { $side }: veszteségek
lost-of = { $lost } / { $all }
change-army = Sereg módosítása

help-turns = Ki következik?
help-turns-text = Körönként minden csapat egyszer lép, a nagyobb kezdeményezésű előbb. A sorrendet felül látod.
help-one-thing = Egyszerre egyet
help-one-thing-text = A csapat lép, támad vagy vár. Egy körben nem léphet és támadhat is.
help-first-blow = Az első ütés
help-first-blow-text = Ha odalépsz az ellenséghez, ő üt először. Viszont az íjász nem lőhet, ha ellenség áll mellette.
help-retaliation-text = A közelharc túlélői fél erővel visszaütnek, körönként egyszer.
help-hero-text = A hősöd körönként egyszer lecsaphat vagy varázsolhat, bármelyik csapatod lépése előtt.
help-stacks = Csapatok
help-stacks-text = Az életerő és a sebzés összeadódik. A kártya az egyetlen sebesült életerejét mutatja.
help-preview = Előbb nézd meg
help-preview-text = Mutass egy ellenségre: látod, meddig ér el, mekkorát ütne rád, és te mekkorát ütnél rá.
help-later = Folytasd később
help-later-text = Győzöl, ha minden ellenséges egység elesett. A félbehagyott csatát elmentjük.

## Heroes' Battle: terrain, and the spells and units of other rules

target-enemies = minden ellenséges csapat
target-allies = minden saját csapat
spell-freeze = Fagyaszt: { $rounds } lépés kimarad, és nincs visszavágás. Célpont: { $whom }.
elusive = Fürge
elusive-text = A támadására nem lehet visszavágni.
strikes-first = Elsőként üt
strikes-first-text = Még a támadó ütése előtt visszavág.
regenerates = Regenerálódik
regenerates-text = Minden körben gyógyul, és az elesettjei is felkelnek.
bony = Csupa csont
bony-text = A nyíl átzörög rajta: mindig fedezékben van.
pierces-cover = Átlövi a fedezéket
pierces-cover-text = A fedezék nem véd ellene.
stormproof = Viharálló
stormproof-text = A mindenkit sújtó varázslat, például az Armageddon, elkerüli.
structure = Építmény
structure-text = Nem mozog és nem harcol.
log-waded = { $name } átgázol a sáron.
log-took-cover = { $name } fedezékbe húzódik.
log-waded-into-cover = { $name } a sáron át fedezékbe húzódik.
log-lost-turn = { $name } meg van fagyva, kimarad.
log-arrived = { $name } beszáll a csatába.
log-surrendered = { $side } megadja magát.
sum-cover = fedezék: { $count }%-kal kevesebb
frozen = Megfagyott
reinforcements = Erősítés!
arrives-here = Ide érkezik a következő körben: { $name }.
counted = { $name } ×{ $count }
terrain = Terep
any-field = Bármelyik
terrain-text = A szikla és a fa elzár, a sár lassít, a fedezék véd a nyíltól.
obstacles = Sziklák és fák
obstacle-text = Ott nem lehet megállni, sem átkelni, de a lövés átrepül.
mud = Sár
mud-text = Sár: egy mező { $count } lépés.
cover = Fedezék
cover-text = Fedezék: a lövés { $count }%-kal gyengébb.
preview-cover = Fedezékben: { $count }%-kal kevesebb, beszámítva

## Heroes' Battle: two people, giving up and watching again

handover = { $side }, te vásárolsz
look-away = { $side }, fordulj el!
seat-open = Amelyik kontrollerrel vagy billentyűzettel továbblépsz, azzal irányítod a seregedet a csata végéig.
seat-taken = A seregedet ez irányítja: { $device }
seat-free = { $side }: az irányítja, amelyik kontroller vagy billentyűzet először lép.
to-the-shop = Irány a piac
surrender = Megadás
surrender-text = Azonnal véget vet a csatának. Vereségnek számít.
surrender-question = { $side }: feladod a csatát?
help-surrender-text = A vesztes csatát nem kell végigjátszani: a hősöd menüjében feladhatod.
aim-graves = Több csapatod is itt fekszik: válaszd ki, melyik keljen fel.
graves-title = Melyik keljen fel?
battle-record = Győzelem: { $won } / { $all }
watch-again = Visszanézés
watch-last-battle = Az utolsó csata visszanézése
replay-over = Ez volt az egész csata.

## Heroes' Battle: the campaign

campaign = Hadjárat
campaign-of = Hadjárat: { $name }
campaign-progress = Megnyert csaták: { $won } / { $all }
campaign-note = Megnyert csaták: { $won } / { $all }. Az arany a nehézségtől függ.
campaign-won = Megvan a korona!
deed-campaign = Legtovább a hadjáratban
restart-campaign = Újrakezdés
restart-campaign-question = Újrakezded a hadjáratot? A hős, a sereg és az ereklyék elvesznek.
hint-march = Indulás
hint-other-road = A másik út
hint-take = Ezt kérem
hint-decide-later = Később döntök
goal-rout = Semmisítsd meg az ellenséget!
goal-protect = Védd meg a koronás csapatot: { $name }.
goal-destroy = Győzd le a koronás csapatot: { $name }.
goal-hold = Tarts ki { $round } körön át!
goal-hurry = Győzz { $round } körön belül!
relief = Kicsi a sereged: az ország { $amount } arannyal kisegít.
reward = Jutalom: { $list }
so-much-gold = { $amount } arany
an-artefact = egy ereklye
treasure-title = Válassz egy ereklyét
gift-points = { $name } +{ $count }.
gift-spell = Új varázslat: { $name }. { $text }
gift-income = Minden győzelemért { $count } arannyal több jár.
gift-mending = Minden győzelem után felépül az elesettjeid { $count }%-a.
spoils-gold = { $amount } aranyat kapsz, a túlélők pedig veled tartanak.
spoils-mended = Felépült: { $count }.
new-in-the-shop = Új a boltban
nothing-lost = Semmi sem veszett el: a sereged és az aranyad megmaradt.
retry = Újra
undo-purchases = Mindent visszaadok
undo-purchases-text = Amit ehhez a csatához vettél, annak a teljes árát visszakapod.
gold-is-kept = A megmaradt arany megvár a következő csatáig.
shop-veterans = Csak azt adhatod el, amit ehhez a csatához vettél.
help-beyond = Terep és egyebek
help-campaign-text = A hős, a túlélők és az arany csatáról csatára veled maradnak. A vereség után újra próbálhatod.
help-artefacts = Ereklyék
help-artefacts-text = Néhány győzelem kettőt kínál: az egyik a tiéd a hadjárat végéig.
