// The game in progress: the card on show, and everything that the referee can do to the log, with undo.
#pragma once

#include "app/models/library_store.h"
#include "app/models/open_campaign.h"
#include "app/models/overrulable.h"
#include "app/models/past_tables.h"
#include "core/campaign/held_inputs.h"
#include "core/campaign/party.h"

#include <QUndoStack>

namespace outrider {

class Play : public QObject {
    Q_OBJECT

public:
    Play(OpenCampaign& campaign, LibraryStore& tables, QObject* parent = nullptr);

    [[nodiscard]] OpenCampaign& campaign() const { return campaign_; }
    [[nodiscard]] LibraryStore& tables() const { return tables_; }
    [[nodiscard]] const Library& library() const { return *tables_.library(); }
    [[nodiscard]] PastTables& pastTables() { return pastTables_; }
    [[nodiscard]] QUndoStack& undoStack() { return undo_; }

    [[nodiscard]] const std::optional<Entry>& current() const { return current_; }
    void show(EntryId id);
    // The tables that made the card on show, which may no longer be today's.
    Outcome<std::shared_ptr<const Library>> libraryOfCurrent();

    // The card on show, for "How it was rolled". A record can be overruled only by whoever made it.
    using RecordOverruler = std::function<std::optional<Overrulable>(const Entry&)>;
    [[nodiscard]] Overrulable overrulable();
    void setRecordOverruler(RecordOverruler overruler) { recordOverruler_ = std::move(overruler); }

    // Stores a change as one step that can be undone, and then shows an entry.
    void apply(Change change, const QString& text, std::optional<EntryId> toShow = {});
    // Has edits that are still being typed stored. Call it before building a change.
    void settle() { Q_EMIT settling(); }
    // For whatever rolls. It settles and calls `action`: at once, unless tables that have just changed are
    // still loading, since the next roll must see them.
    void withTodaysTables(std::function<void()> action);
    // Reports a failure. True on success.
    template <class T>
    bool succeeded(const Outcome<T>& outcome) {
        if (!outcome)
            Q_EMIT refused(outcome.error());
        return outcome.has_value();
    }

    [[nodiscard]] Party party() const { return campaign_.state<Party>(partyKey); }
    void setParty(const Party& party, const QString& text);
    [[nodiscard]] Moment moment() const;
    void setMoment(const Moment& moment);
    // While it is on, every roll is prepared rather than played.
    [[nodiscard]] bool isPrep() const { return isPrep_; }
    void setPrep(bool on);

    // What the forms hold for a recipe's inputs, with the party's figures. Terrain, time and the like are
    // shared by all recipes.
    [[nodiscard]] Inputs inputsFor(const Recipe& recipe) const;
    void setInput(const Recipe& recipe, const Input& input, const std::string& value);

    void roll(const std::string& what);
    bool rollRequest(const Request& request, const std::string& hex = {});
    void prepare(const std::string& what, int count);
    // These act on the card on show.
    void rollAnother();
    void rollAfresh();
    bool overrule(const std::function<Request(const Result&)>& change, const QString& text);
    void keep();
    void useNow();
    void discard();

    void remove(const std::vector<EntryId>& ids);
    void changeRemarks(EntryId id, const QString& text, const std::function<void(Remarks&)>& change);

Q_SIGNALS:
    void settling();
    void currentChanged();
    // The party, the clock, the forms' inputs or anything else that is not an entry.
    void stateChanged();
    void prepChanged(bool on);
    void refused(const outrider::Problem& problem);

private:
    class Step;

    void storeAndShow(const Change& change, EntryId toShow);
    void setCurrent(std::optional<Entry> entry);
    void loadTablesOfCurrent();
    void withCurrentAndTodaysTables(std::function<void()> action);
    Outcome<Entry> newEntry(const Request& request, Status status);
    void editCurrent(const QString& text, const std::function<void(Entry&)>& change);

    OpenCampaign& campaign_;
    LibraryStore& tables_;
    PastTables pastTables_;
    QUndoStack undo_;
    std::optional<Entry> current_;
    bool isPrep_ = false;
    RecordOverruler recordOverruler_;
    int switches_ = 0; // Of campaign.
};

} // namespace outrider
