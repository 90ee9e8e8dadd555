## Saves and files

files = Fájlok
saves-and-files = Mentések és fájlok
export-saves = Minden mentés exportálása
export-saves-text = Beállítások, profilok, haladás, pályák, visszajátszások és kérdések egy fájlban, másik géphez vagy böngészőhöz.
import-saves = Mentések importálása
import-saves-text = Írd be az exportált fájl helyét, vagy csak húzd rá erre az ablakra.
import-path = Hol van a fájl?
add-a-file = Fájl hozzáadása vagy mentések importálása
add-a-file-text = Pálya, visszajátszás, kérdések vagy exportált mentések. Bármelyik képernyőre rá is húzhatod.
download = Letöltés: { $file }
import = Importálás
import-question = Importálod ({ $count } fájl)? Amit felülír, arról másolat készül.
import-later = Meccs közben nem lehet importálni. Állítsd meg, és próbáld újra.
saves-exported = A mentések ide kerültek: { $place }
saves-imported = A mentések megérkeztek.
saves-replaced = A mentések megérkeztek. A felülírtak itt vannak: backups/{ $file }
replay-added = „{ $name }” bekerült a visszajátszások közé.
file-not-saves = nem exportált mentések, vagy a fájl csonka, sérült
file-outside-saves = ez kívül esne a mentések mappáján
file-too-many-files = túl sok fájl: legfeljebb { $limit } lehet

## In a browser

notice-storage-full = A böngésző tárhelye megtelt, ez nem lett elmentve. Törölj visszajátszást vagy kérdéseket, vagy exportálj a Fájlok alatt.
notice-no-storage = Ez a böngésző nem enged menteni. Mielőtt bezárod az oldalt, exportáld a mentéseket a Fájlok alatt.
