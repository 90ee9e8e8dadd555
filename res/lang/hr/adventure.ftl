## The adventure
adventure = Pustolovina
adventure-aim = Jedna do četiri patke idu spasiti pačiće.
adventure-title = Oteti pačići
own-stages = Vlastite razine
world-heading = { $number }. { $name }
world-pond = Lopočevo jezero
world-harbour = Zaljev školjki
world-desert = Šaptave dine
world-snow = Ledeni vrhovi
world-castle = Lisičji dvorac
stage-caption = { $number } · { $title }
map-times = Rekord { $best } · cilj { $par }
hint-camp = Težina i ostalo
hint-map = Karta
crew-full = Idu samo prva četiri igrača.
welcome-back = Bok, { $name }! Nisi ti? Pritisni gore.
campaign-done = { $name }: stigli ste do kraja!
companion = Bot kao pratitelj
story-so-far = Dosadašnja priča
prize-hats = Šeširi za medalje · imaš ih { $count }
terms-easy = Tri srca na svakoj razini i sporija čudovišta.
terms-normal = Jedno srce na svakoj razini: prima udarac umjesto tebe.
terms-hard = Bez srca, uz brža čudovišta.
terms-companion = Bot se bori uz tebe i oživljava te. Izlaz prepušta tebi.
terms-friendly-fire = Ranjava li tvoj plamen prijatelje i Baku Gusku. Tebe uvijek ranjava.
terms-campaign = Ovdje se pojavljuju razine iz uređivača i svaka mapa među tvojim razinama.
terms-story = Ponovno pogledaj njezine slike.
give-up-question = Odustati od ovog pokušaja?

## Its story
story-morning = Lijepo jutro na jezeru.
story-shadow = Barun Lisac!
story-net = Pačići!
story-fuses = Palite fitilje.
story-toad = „Otišao je onamo.”
story-crab = Prijevoz preko mora.
story-cobra = Trag vodi na sjever.
story-yeti = Držite šešire!
story-baron = Slobodni!
story-home = Kod kuće. Netko mora oprati suđe.
story-end = Kraj

## Goals
aim-monsters = Raznesi sva čudovišta.
aim-ducklings = Dovedi pačiće do izlaza.
aim-key = Pronađi ključ, a zatim izlaz.
aim-beacons = Upali sve krijesove jednim lancem bombi.
aim-escort = Prokrči put Baki Guski i čuvaj je.
aim-flood = Popni se na daske i preživi poplavu.
aim-boss = Pobijedi glavnog neprijatelja.
aim-exit = Dođi do izlaza.
standing-monsters = Čudovišta: { $count }
standing-ducklings = Pačići: { $count }
standing-beacons = Krijesovi: { $count }
standing-flood = Izdrži: { $count }
standing-key = Pronađi ključ
standing-exit = Na izlaz!
standing-boss = Preostalo pogodaka: { $count }
standing-wave = { $wave }. val · čudovišta: { $count }

## How a stage ends
stage-cleared = Razina je prijeđena!
stage-failed = Jao!
stage-time = Vrijeme: { $time }
stage-best-time = Novo najbolje vrijeme: { $time }
medal-time = Unutar { $time }
medal-no-deaths = Bez pogibije
medal-feather = Skriveno pero
hat-won = Novi šešir: { $hat }! Stavi ga pod Igrači.
advice-boss = Makni se s crvenih oznaka. Bombardiraj dok miruje.
advice-armour = Makni se s crvenih oznaka. Bombe djeluju samo dok se vrte zvjezdice.
advice-flood = Voda je stigla prva. Požuri!
advice-own-bomb = I tvoje te bombe ranjavaju. Postavi je i sakrij se iza ugla.
advice-kinder = Ova je teška! U izborniku karte ima više srca i pratitelj koji te oživljava.

## Survival
mode-survival = Preživljavanje
mode-survival-aim = Zajedno protiv beskrajnih valova čudovišta.
wave-number = { $wave }. val
overrun = Pregaženi!
run-figures = { $wave }. val · poraženih: { $kills }
run-record = Novi rekord!
run-place = { $place }. mjesto u ovoj areni
run-best = Rekordi
run-wave = Val

## Monsters with a trick, and bosses
beasts = Čudovišta s trikom
gobbler = Gutač
gobbler-text = Pojede bombu i zaspi. Tada postavi drugu.
charger = Vepar
charger-text = Juri na tebe. Izmakni se i bombardiraj kad se zabije.
shield-rat = Štitonoša
shield-rat-text = Štit mu zaustavlja plamen. Pogodi ga sa strane ili s leđa.
splitter = Djelitelj
splitter-text = Plamen ga dijeli na dvije brze kapljice. Imaj bombu spremnu.
droplet = Kapljica
mole = Krtica
mole-text = Izroni kraj tebe kad se humak zatrese. Tada bombardiraj.
spitter = Pljuvač
spitter-text = Pljuje vatru kad te vidi. Priđi dok je klonuo.
hopper = Skakač
hopper-text = Skače na tebe preko zidova. Bombardiraj dok dahće.
puffer = Napuhača
puffer-text = Pogođena se napuhne i eksplodira. Drži se podalje.
boss-toad = Kralj Kreket
boss-crab = Kapetan Kliješta
boss-cobra = Kraljica Siktalica
boss-yeti = Stari Mraz
boss-baron = Barun Lisac

## Help
help-ducklings = Slijede onoga tko ih oslobodi. Plamen ili čudovište otjera ih natrag.
help-beacons = Jedna bomba mora aktivirati ostale. Bačve baruta prenose lanac.
help-goose = Slijedi točkice i staje pred sanducima. Svaki je strah stoji jednog srca.
help-flood = Pod se pjeni prije duboke vode. Daske ostaju suhe.
help-fallen = Pali prijatelj
help-fallen-text = Ostani trenutak uz jaje i ponovno će se izleći.
help-medals = Medalje
help-medals-text = Za vrijeme, za igru bez pogibije i za pero. Pazi na svjetlucanje.

## Making stages
thing-exit = Izlaz
thing-key = Ključ
thing-feather = Pero
thing-duckling = Pače
thing-beacon = Krijes
thing-barrel = Bačva
thing-goose = Baka Guska
thing-spring = Izvor
thing-high-ground = Uzvisina
thing-den = Jazbina
thing-boss = Šef
thing-item = Pojačanje
goal-none = Nema
goal-none-text = Bez cilja je arena. S ciljem je razina pustolovine i ima više kistova.
goal-ducklings = Pačići
goal-beacons = Krijesovi
goal-flood = Poplava
stage-settings = Cilj razine: { $goal }
stage-goal = Cilj
stage-par = Vrijeme za medalju
stage-kit = Na početku: { $item }
stage-flood-start = Početak poplave
stage-flood-step = Taktova po polju
stage-flood-end = Kraj poplave
stage-den-time = Razmak čudovišta
brushes-stage = Razina →
brushes-arena = ← Arena
