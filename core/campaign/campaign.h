// The campaign: one SQLite file that holds the log, the party and the tables that made each result.
// An object belongs to the thread that opened it; another thread opens its own.
#pragma once

#include "core/campaign/change.h"
#include "core/campaign/log_filter.h"

namespace outrider {

class Database;

class Campaign {
public:
    enum class Open : std::uint8_t { OrCreate, Existing };
    // How much of each result to read.
    enum class Parts : std::uint8_t { Cards, CardsAndValues, Whole };
    enum class Facet : std::uint8_t { Kind, Terrain, Evening };

    // A file that is no campaign, or is from a newer version, is refused and left untouched.
    // `patience` is how many milliseconds a write waits for another program to finish its own.
    static Outcome<std::unique_ptr<Campaign>> open(const QString& path, Open mode, int patience = 10'000);

    Q_DISABLE_COPY_MOVE(Campaign)
    ~Campaign();

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] Ticker& ticker() { return ticker_; }
    [[nodiscard]] qint64 lastPosition();
    void setPatience(int milliseconds);

    // Returns once the change is on the disk. Only what differs between `before` and `after` is written, so
    // another program's edit to some other part of the same entry stands.
    Outcome<void> store(const Change& change);

    // Nothing if there is no such entry.
    Outcome<std::optional<Entry>> entry(EntryId id);
    // Oldest first, until `take` returns false.
    Outcome<void> eachEntry(const LogFilter& filter, Parts parts,
                            const std::function<bool(const Entry&)>& take);
    // Newest first, from just before `position`.
    Outcome<std::vector<LogLine>> lines(const LogFilter& filter, qint64 position, int most);
    Outcome<qint64> count(const LogFilter& filter);
    // The values that a filter can ask for, in order.
    Outcome<QStringList> facet(Facet facet);

    Outcome<QByteArray> state(const std::string& key);
    Outcome<std::map<std::string, QByteArray>> statesUnder(const std::string& prefix);

    // The files of the library that had this fingerprint.
    Outcome<Sources> sourcesOf(const QByteArray& fingerprint);

    // True if another program has stored something since this was last asked.
    bool wasChangedElsewhere();

    // A whole copy as one file. Any earlier file there is replaced only once the copy is complete.
    Outcome<void> copyTo(const QString& path);
    // Reads every page, and so is slow on a large campaign.
    Outcome<void> verify();
    // Merges a little of the search index, and moves SQLite's log into the file. A store does both itself
    // once they are overdue, and is slow when it does, so the window calls this between actions. True if
    // there may be more to do.
    bool tidy();

private:
    explicit Campaign(const QString& path);

    void insert(const Entry& entry);
    void update(const Entry& before, const Entry& after);
    void index(EntryId id, const QString& cardWords);
    void remove(EntryId id);
    void storeResult(const Entry& entry);
    void keep(const Library& library);

    QString path_;
    std::unique_ptr<Database> database_;
    Ticker ticker_;
    qint64 dataVersion_ = 0;
    bool isTidied_ = false;
};

// The campaign that opens when no other is named.
QString defaultCampaignPath();

} // namespace outrider
