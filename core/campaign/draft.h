// A change that is being put together. It reads the campaign as that will be once the change is stored.
#pragma once

#include "core/campaign/campaign.h"
#include "core/campaign/cbor_form.h"

#include <functional>
#include <map>

namespace outrider {

class Draft {
public:
    // Either of these can throw Refusal.
    using ReadState = std::function<QByteArray(const std::string&)>;
    using ReadEntry = std::function<std::optional<Entry>(EntryId)>;

    // `file` may be null. It serves only to find standing patrols.
    Draft(ReadState readState, ReadEntry readEntry, Ticker& ticker, Campaign* file);
    explicit Draft(Campaign& file);

    [[nodiscard]] Ticker& ticker() const { return ticker_; }
    [[nodiscard]] Campaign* file() const { return file_; }

    [[nodiscard]] QByteArray bytes(const std::string& key) const;
    void putBytes(const std::string& key, QByteArray bytes);
    template <class T>
    [[nodiscard]] T get(const std::string& key) const {
        return cbor::parsed<T>(bytes(key));
    }
    template <class T>
    void put(const std::string& key, const T& value) {
        putBytes(key, cbor::bytes(value));
    }

    [[nodiscard]] std::optional<Entry> entry(EntryId id) const;
    // Adds the entry, or takes the place of the one with its id.
    void put(const Entry& entry);

    // Makes every edit of another change.
    void include(const Change& change);
    // The entry must be one that the draft edits.
    [[nodiscard]] const Change::EntryEdit& editOf(EntryId id) const {
        return change_.entries[entryAt_.at(id)];
    }
    // Each key and entry is in it once, and no key that ends as it began. The draft is left empty.
    Change take();

private:
    void edit(Change::EntryEdit edit);

    ReadState readState_;
    ReadEntry readEntry_;
    Ticker& ticker_;
    Campaign* file_;
    Change change_;
    std::map<std::string, std::size_t> stateAt_;
    std::map<EntryId, std::size_t> entryAt_;
    mutable std::map<EntryId, std::optional<Entry>> read_; // A step asks for the same few again and again.
};

} // namespace outrider
