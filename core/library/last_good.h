// Play goes on while a table is half finished. Each personal file's last good text is kept in the data
// folder, and whatever is faulty now is taken from there.
#pragma once

#include "core/library/library.h"

namespace outrider {

// In a file that loadForPlay() has patched, what follows this line is a last good version.
constexpr std::string_view lastGoodMark = "\n# Outrider: the last good versions of what is faulty above.\n";

// The library's problems are those of the files as they really are.
// If the whole personal folder has gone, its last good files are used, and a problem says so.
std::shared_ptr<const Library> loadForPlay(Sources sources);

bool hasPersonalFolderVanished();
// Makes the folder if it is missing, with the last good files in it.
Outcome<void> restorePersonalFolder();

} // namespace outrider
