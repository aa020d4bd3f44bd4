// One step of play, as the entries and state that it alters. It is stored whole or not at all, and
// undoing it is storing its reverse.
#pragma once

#include "core/campaign/entry.h"
#include "core/library/library.h"

namespace outrider {

struct Change {
    // With no `before` the entry is added, and with no `after` it is deleted.
    struct EntryEdit {
        std::optional<Entry> before;
        std::optional<Entry> after;

        [[nodiscard]] EntryId id() const { return after ? after->id : before ? before->id : 0; }
    };
    // All that is not an entry, such as the party, is CBOR under a key. Empty means that there is none.
    struct StateEdit {
        std::string key;
        QByteArray before;
        QByteArray after;
    };

    std::vector<EntryEdit> entries = {};
    std::vector<StateEdit> state = {};
    // The tables that made any new result, to be kept with it.
    std::shared_ptr<const Library> library = {};

    [[nodiscard]] Change reversed() const {
        Change back{{}, {}, library};
        for (auto edit = entries.rbegin(); edit != entries.rend(); ++edit)
            back.entries.push_back({edit->after, edit->before});
        for (auto edit = state.rbegin(); edit != state.rend(); ++edit)
            back.state.push_back({edit->key, edit->after, edit->before});
        return back;
    }
};

// Gives out ids and positions. They come from the clock, with a few random bits of this program's own,
// so that two programs on one campaign need not ask each other, and neither need ask the file.
class Ticker {
public:
    Ticker();

    void skipPast(qint64 position) { last_ = std::max(last_, position >> tagBits); }
    qint64 next();

    // An entry for a result, at the end of the log.
    Entry newEntry(Result result, const Library& library, Status status, Moment moment);
    // Moves an entry to now, at the end of the log.
    void moveToEnd(Entry& entry, Moment moment);

private:
    static constexpr int tagBits = 10;

    qint64 tag_;
    qint64 last_ = 0;
};

} // namespace outrider
