// Unsaved edits to table files, kept in the data folder so that they outlast a crash or a close.
#pragma once

#include <QString>

#include <map>

namespace outrider {

struct DraftText {
    QString text;
    QString base; // The file's text when the edit began.
};

using Drafts = std::map<QString, DraftText>;

Drafts readDrafts();
// Returns at once. The writes are made in order, and all are done before readDrafts() or the program's end.
void writeDrafts(Drafts drafts);

} // namespace outrider
