## Saves and files

files = Files
saves-and-files = Saves and files
export-saves = Export all saves
export-saves-text = Settings, profiles, progress, levels, replays and questions in one file, for another computer or browser.
import-saves = Import saves
import-saves-text = Type where the exported file is, or just drop it on this window.
import-path = Where is the file?
add-a-file = Add a file, or import saves
add-a-file-text = A level, a replay, questions or exported saves. You can also drop one on any screen.
download = Download { $file }
import = Import
import-question = Import these saves (files: { $count })? What they replace is kept as a backup.
import-later = Saves cannot be imported during a match. Pause it, and try again.
saves-exported = The saves are exported as { $place }
saves-imported = The saves are imported.
saves-replaced = The saves are imported. What they replaced is in backups/{ $file }
replay-added = “{ $name }” is now among the replays.
file-not-saves = not a file of exported saves, or one that is cut off or damaged
file-outside-saves = this would not lie within the saves folder
file-too-many-files = too many files: the limit is { $limit }

## In a browser

notice-storage-full = The browser’s storage is full, so this was not saved. Delete some replays or questions, or export your saves under Files.
notice-no-storage = This browser lets the game keep nothing. Before you close the page, export your saves under Files.
