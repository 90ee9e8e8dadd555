# Croatian, model-translated from English.

## Heroes' Battle: preparation

battle = Bitka junaka
new-battle = Nova bitka
resume-battle = Nastavi spremljenu bitku
replace-battle-question = Nova bitka zamijenit će spremljenu.
leave-battle = Spremi i izađi
leave-battle-question = Napustiti bitku? Možeš je nastaviti poslije.
gold-easy = Lako
gold-medium = Srednje
gold-hard = Teško
opponent = Protivnik
second-player = Drugi igrač
computer = Računalo: { $skill }
purses = Dobivaš { $own } zlata, a računalo { $other }.
purses-equal = Svatko dobiva { $own } zlata.
side-blue = Plavi
side-red = Crveni

shop-title = { $side }: okupi vojsku
gold-left = Zlato: { $amount }
shop-hero = Junak
shop-army = Vojska
spells = Čarolije
suggest-army = Predloži vojsku
suggest-army-text = Troši sve tvoje zlato onako kako bi računalo, svaki put drukčije. Poslije možeš sve promijeniti.
sell-all = Prodaj sve
sell-all-text = Za sve što prodaš dobivaš natrag punu cijenu.
place-army = Rasporedi vojsku
place-army-text = Preostalo zlato u bitki ne koristi ničemu.
shop-no-gold = Nemaš dovoljno zlata za to.
shop-no-more = Toga ne možeš imati više.
shop-no-army = Vojska treba barem jednu jedinicu.
shop-lacks-mana = Tvoj junak za ovo ima premalo mane. Kupi znanje.
shop-useless-spell = Tvoj junak ima premalo mane za jednu od čarolija. Kupi znanje.
hint-shelf = Druga polica
hint-trade = Prodaj, kupi
hint-suggest = Prijedlog
figure-health = Zdravlje { $count }
figure-damage = Šteta { $least }-{ $most }
figure-speed = Brzina { $count }
figure-initiative = Inicijativa { $count }

attack = Napad
attack-text = Svaki bod dodaje { $count }% šteti tvojih jedinica i { $damage } udarcu tvog junaka.
defence = Obrana
defence-text = Svaki bod smanjuje štetu od neprijateljskih jedinica za { $count }%. Protiv junaka ne pomaže.
power = Moć
power-text = Svaki bod pojačava tvoje čarolije.
knowledge = Znanje
knowledge-text = Svaki bod daje { $count } mane. Potrošena mana se ne vraća.
morale = Moral
morale-text = Svaki bod dodaje { $count } inicijativi tvojih jedinica, pa su prije na redu.
luck = Sreća
luck-text = Svaki bod dodaje { $count }% izgledima za kritičan pogodak, koji nanosi dvostruku štetu.

spell-damage = Šteta: { $amount }. Meta: { $whom }.
spell-heal = Vraća do { $amount } zdravlja, i mrtvima. Meta: { $whom }.
spell-teleport = Premješta na bilo koje slobodno polje. Meta: { $whom }.
spell-shield = Primljena šteta pada za { $amount }%. Krugova: { $rounds }. Meta: { $whom }.
target-enemy = jedan neprijateljski odred
target-own = jedan tvoj odred
target-area = i tvoji i njihovi u kvadratu { $size }×{ $size }
target-everyone = svi odredi, i tvoji
times-power = moć × { $count }
sum = ({ $first } + { $second })
sentences = { $first } { $second }
strike = Udarac
strike-text = Šteta: { $amount }. Pogađa jedan neprijateljski odred, bez mane.

no-ability = Nema posebnih sposobnosti.
shoots = Gađa
shoots-text = Gađa bilo kojeg neprijatelja, ali samo dok nijedan ne stoji uz njega.
always-retaliates = Uvijek uzvraća
always-retaliates-text = Uzvraća neograničeno mnogo puta u krugu.
highest-damage = Najveća šteta
highest-damage-text = Uvijek nanosi svoju najveću štetu.
fire-breath = Vatreni dah
fire-breath-text = Nakon uzvrata preživjeli još jednom pogađaju isti odred.

placing-title = { $side }: rasporedi odrede
placing-text = Bilo gdje na označena polja. Strijelcima treba straža; gužva priziva vatrenu kuglu.
hint-pick-up = Podigni
hint-put-down = Spusti
to-battle = U boj!
next-player = Sljedeći igrač

## Heroes' Battle: the fight

battle-round = { $number }. krug
hero-ready = Spreman
hero-spent = Odigrao
has-retaliated = Već je uzvratio
waits = Čeka
act-wait = Čekaj
act-target = Meta
act-auto = Auto
act-speed = ×{ $count }
act-log = Zapis
act-menu = Izbornik
auto-battle = Automatska bitka: pritisni bilo što i preuzmi.
book-title = Tvoj junak (mana: { $count })
aim-turn = { $name }: odaberi označeno polje ili neprijatelja, ili čekaj.
aim-move = Pomakni se ovamo.
aim-move-beside = Pomakni se ovamo. Susjedni neprijatelj udarit će prvi.
aim-attack = Napadni.
aim-shoot = Gađaj.
aim-destination = Teleportiraj ovamo.
refused-taken = To je polje zauzeto.
refused-too-far = Odred ne može stići onamo u jednom potezu.
refused-no-enemy = Odaberi neprijateljski odred.
refused-not-adjacent = Predaleko: odred napada samo susjeda i prije toga se ne može pomaknuti.
refused-pinned = Odred ne može gađati dok uz njega stoji neprijatelj.
refused-hero-has-acted = Tvoj je junak u ovom krugu već odigrao.
refused-no-mana = Tvoj junak za to ima premalo mane.
refused-no-own-stack = Odaberi jedan od svojih odreda.
span = { $least }–{ $most } (oko { $usual })
or-more = { $count }+
preview-hurt = { $name }: šteta { $amount }, palih { $units }
preview-heal = { $name }: zdravlje +{ $amount }, jedinica +{ $units }
retaliation = Uzvrat
no-retaliation = Bez uzvrata

log-moved = { $name } se pomiče.
log-waited = { $name } čeka.
log-melee = { $name } napada. { $result }
log-shot = { $name } gađa. { $result }
log-retaliation = { $name } uzvraća. { $result }
log-breath = { $name } riga vatru. { $result }
log-hurt = { $name }: šteta { $amount }, palih { $units }.
log-healed = { $name }: vraćeno zdravlje { $amount }, oživljenih { $units }.
log-enchanted = Djeluje na: { $name }.
log-hero = { $side } junak: { $deed }.
sum-blow = { $count } × bačeno { $roll } × { $attack }% (napad) × { $defence }% (obrana) = { $result }
sum-critical = kritičan pogodak: dvostruko
sum-retaliation = uzvrat: napola
sum-shield = štit: { $count }% manje
sum-attribute = { $name } { $points } × { $factor }
equals = { $sum } = { $result }
hint-earlier = Ranije
hint-later = Kasnije

victory = Pobjeda!
defeat = Poraz
side-wins = { $side } pobjeđuje!
casualties = { $side }: gubici
lost-of = { $lost } od { $all }
change-army = Promijeni vojsku

help-turns = Redoslijed
help-turns-text = Svaki odred igra jednom u krugu, prvi onaj s najvećom inicijativom. Traka gore pokazuje tko slijedi.
help-one-thing = Samo jedno
help-one-thing-text = Odred se pomiče, napada ili čeka. Nikad se ne pomiče i napada u istom potezu.
help-first-blow = Prvi udarac
help-first-blow-text = Priđeš li neprijatelju, on udara prvi. Ali strijelci ne mogu gađati dok je neprijatelj uz njih.
help-retaliation-text = Preživjeli u borbi izbliza uzvraćaju upola slabije, jednom u krugu.
help-hero-text = Jednom u krugu, prije poteza bilo kojeg tvog odreda, junak može udariti ili čarati.
help-stacks = Odredi
help-stacks-text = Zdravlje i šteta se zbrajaju. Kartica pokazuje zdravlje jedine ranjene jedinice.
help-preview = Prvo pogledaj
help-preview-text = Pokaži na neprijatelja: vidiš njegov doseg, što bi on učinio tebi i što ti njemu.
help-later = Završi poslije
help-later-text = Pobjeđuješ kad uništiš sve neprijateljske jedinice. Napuštena bitka se sprema.

## Heroes' Battle: terrain, and the spells and units of other rules

target-enemies = svi neprijateljski odredi
target-allies = svi tvoji odredi
spell-freeze = Leđenje, bez uzvrata. Izgubljenih poteza: { $rounds }. Meta: { $whom }.
elusive = Neuhvatljiv
elusive-text = Na njegov se napad ne može uzvratiti.
strikes-first = Udara prvi
strikes-first-text = Uzvraća prije napadačeva udarca.
regenerates = Obnavlja se
regenerates-text = U svakom krugu vraća dio zdravlja i palih.
bony = Same kosti
bony-text = Strijele prolaze kroza nj: uvijek je u zaklonu.
pierces-cover = Probija zaklon
pierces-cover-text = Zaklon protiv njega ne pomaže.
stormproof = Otporan na oluju
stormproof-text = Čarolija koja pogađa sve, poput Armagedona, zaobilazi ga.
structure = Građevina
structure-text = Ne miče se i ne bori.
log-waded = { $name } gaca kroz blato.
log-took-cover = { $name } ulazi u zaklon.
log-waded-into-cover = { $name } kroz blato ulazi u zaklon.
log-lost-turn = { $name } je zaleđen i gubi potez.
log-arrived = { $name } ulazi u bitku.
log-surrendered = { $side } se predaje.
sum-cover = zaklon: { $count }% manje
frozen = Zaleđen
reinforcements = Pojačanje!
arrives-here = Ovamo u idućem krugu stiže: { $name }.
counted = { $name } ×{ $count }
terrain = Teren
any-field = Bilo koji
terrain-text = Stijene i stabla priječe put, blato usporava, zaklon štiti.
obstacles = Stijene i stabla
obstacle-text = Ondje se ne može stajati ni proći, ali hitac prelijeće.
mud = Blato
mud-text = Blato: koraka po polju: { $count }.
cover = Zaklon
cover-text = Zaklon: hici su { $count }% slabiji.
preview-cover = U zaklonu: { $count }% manje, uračunato

## Heroes' Battle: two people, giving up and watching again

handover = { $side }, tvoj je red za kupnju
look-away = { $side }, okreni se!
seat-open = Kontroler ili tipkovnica kojom nastaviš upravlja tvojom stranom cijelu bitku.
seat-taken = Tvojom stranom upravlja: { $device }
seat-free = { $side }: ovom stranom upravlja kontroler ili tipkovnica koja prva odigra.
to-the-shop = Na tržnicu
surrender = Predaja
surrender-text = Odmah završava bitku. Računa se kao poraz.
surrender-question = { $side }: predati ovu bitku?
help-surrender-text = Izgubljenu bitku ne moraš igrati do kraja: predaj se u izborniku junaka.
aim-graves = Ovdje leži više tvojih odreda: odaberi koji će ustati.
graves-title = Koji će ustati?
battle-record = Pobjede: { $won } od { $all }
watch-again = Pogledaj ponovno
watch-last-battle = Pogledaj zadnju bitku
replay-over = To je bila cijela bitka.

## Heroes' Battle: the campaign

campaign = Pohod
campaign-of = Pohod: { $name }
campaign-progress = Dobivene bitke: { $won } od { $all }
campaign-note = Dobivene bitke: { $won } od { $all }. Zlato ovisi o težini.
campaign-won = Kruna je osvojena!
deed-campaign = Najdalje u pohodu
restart-campaign = Počni ispočetka
restart-campaign-question = Početi pohod ispočetka? Junak, vojska i relikvije nestat će.
hint-march = Kreni
hint-other-road = Drugi put
hint-take = Uzmi
hint-decide-later = Odluči poslije
goal-rout = Uništi neprijatelja.
goal-protect = Sačuvaj odred s krunom: { $name }.
goal-destroy = Sruši odred s krunom: { $name }.
goal-hold = Izdrži do kraja { $round }. kruga.
goal-hurry = Pobijedi do kraja { $round }. kruga.
relief = Vojska ti je mala: kraljevstvo dodaje { $amount } zlata.
reward = Nagrada: { $list }
so-much-gold = { $amount } zlata
an-artefact = relikvija
treasure-title = Uzmi jednu relikviju
gift-points = { $name } +{ $count }.
gift-spell = Nova čarolija: { $name }. { $text }
gift-income = { $count } zlata više za svaku pobjedu.
gift-mending = Nakon svake pobjede ustaje { $count }% tvojih palih.
spoils-gold = Dobivaš { $amount } zlata, a preživjeli idu dalje s tobom.
spoils-mended = Ponovno ustalo: { $count }.
new-in-the-shop = Novo u trgovini
nothing-lost = Ništa nije izgubljeno: vojska i zlato su kakvi su i bili.
retry = Pokušaj ponovno
undo-purchases = Poništi kupnju
undo-purchases-text = Za sve kupljeno za ovu bitku dobivaš natrag punu cijenu.
gold-is-kept = Preostalo zlato čuva se za sljedeću bitku.
shop-veterans = Prodati možeš samo ono što je kupljeno za ovu bitku.
help-beyond = Teren i ostalo
help-campaign-text = Junak, preživjeli i zlato idu iz bitke u bitku. Poraz stoji samo novi pokušaj.
help-artefacts = Relikvije
help-artefacts-text = Neke pobjede nude dvije, a jednu zadržavaš do kraja pohoda.
