// Which entries of the log are wanted, and the little of each that a list shows.
#pragma once

#include "core/campaign/entry.h"

namespace outrider {

struct LogFilter {
    std::optional<Status> status = Status::Played; // Nothing means any.
    QString words = {};                            // Each must begin a word of the card or its notes.
    QString kind = {};
    QString terrain = {};
    QDate evening = {};
    bool starredOnly = false;
    std::string what = {};
    EntryId standing = 0;
    std::vector<EntryId> ids = {};
    qint64 position = 0;
    bool playedOnly = false; // Whatever `status` asks for.

    bool operator==(const LogFilter&) const = default;
};

struct LogLine {
    EntryId id = 0;
    qint64 position = 0;
    Status status = Status::Played;
    QDate evening;
    Moment moment;
    QString headline;
    QString summary;
    QString note; // The private note, or else the shared one.
    bool starred = false;

    bool operator==(const LogLine&) const = default;
};

// What the log files an entry under: "Monster" or "Patrol" for an encounter, and otherwise its recipe's
// title.
QString kindOf(const Result& result);

LogLine lineOf(const Entry& entry);

} // namespace outrider
