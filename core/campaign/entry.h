// One entry of the log: a result, when it happened, and what the referee has added beside it.
#pragma once

#include "core/generators/result.h"

#include <QDateTime>

namespace outrider {

using EntryId = qint64;

// The numbers are stored.
enum class Status : std::uint8_t { Played = 0, Prepared = 1, Discarded = 2 };

// A time in the game. The period is empty when only the day is known.
struct Moment {
    int day = 1;
    std::string period;

    bool operator==(const Moment&) const = default;
};

// These lie beside the result, so they outlast any overruling of it.
struct Remarks {
    std::string title; // In place of the card's headline, for the referee.
    std::string privateNote;
    std::string sharedNote;
    bool starred = false;
    std::set<std::string> revealed;       // The labels of the result's reveals that the players now know.
    std::map<std::string, Number> wounds; // Hit points lost, by memberPath().

    bool operator==(const Remarks&) const = default;
};

struct Entry {
    EntryId id = 0;
    qint64 position = 0; // Its place in the log. It moves to the end when a prepared entry is played.
    Status status = Status::Played;
    QDateTime time;
    QDate evening;
    Moment moment;
    std::shared_ptr<const Result> result;
    QByteArray library;   // The fingerprint of the tables that made it.
    EntryId standing = 0; // The prepared entry that stands in for part of it.
    std::string hex;      // Where on the map it was met or placed, if it was.
    Remarks remarks;
    // The result's values as JSON text, when the entry was read for an export and they were left unparsed.
    QByteArray valuesText;

    [[nodiscard]] const std::string& headline() const {
        return remarks.title.empty() ? result->card.headline : remarks.title;
    }
};

// The evening of play that a time belongs to: the small hours count with the day before.
QDate eveningOf(const QDateTime& time);

enum class View : std::uint8_t { Referee, Player };

// The card to show. The referee's has wounds taken off. The players' is made only of what they saw and what
// has been revealed to them, and is blank if that is nothing.
Card cardFor(const Entry& entry, View view);

// The notes that a view may have, labelled.
std::vector<Fact> notesFor(const Entry& entry, View view);

} // namespace outrider
