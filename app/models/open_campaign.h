// The campaign that the window has open. Each change is stored before anyone hears of it. One that
// cannot be stored waits here, so play goes on, and it is stored as soon as that becomes possible.
#pragma once

#include "core/campaign/campaign.h"
#include "core/campaign/cbor_form.h"
#include "core/campaign/draft.h"

#include <QObject>
#include <QTimer>

#include <deque>

namespace outrider {

class OpenCampaign : public QObject {
    Q_OBJECT

public:
    explicit OpenCampaign(QObject* parent = nullptr);
    ~OpenCampaign() override;

    // On failure the campaign that was open stays open.
    Outcome<void> open(const QString& path);
    // For the first campaign. On failure play starts without it, and trouble() says why.
    void openOrWait(const QString& path);
    // Takes up a campaign that will not open, as openOrWait() does.
    void waitFor(const QString& path, const Problem& why);
    // Puts the newest backup in the place of a damaged file. `done` gets the name that the damaged one now
    // has.
    void restoreBackup(const std::function<void(const Outcome<QString>&)>& done);
    // Work for any thread, which saves a copy with whatever is still waiting to be stored. It gives false if
    // the stored log could not be read, and so is not in the copy.
    [[nodiscard]] std::function<Outcome<bool>()> copier(const QString& path) const;

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] QString name() const;
    // Null while the file cannot be opened.
    [[nodiscard]] Campaign* file() const { return file_.get(); }
    [[nodiscard]] Ticker& ticker() { return ticker_; }
    [[nodiscard]] const std::optional<Problem>& trouble() const { return trouble_; }
    [[nodiscard]] bool hasUnstored() const { return !waiting_.empty(); }
    // Of the party, the map or the battle, which cannot move to another campaign as entries can.
    [[nodiscard]] bool hasUnstoredState() const;
    [[nodiscard]] bool isUnstored(EntryId id) const;

    [[nodiscard]] Draft draft();
    void store(const Change& change);
    // Tries again to open the file and to store what waits. A timer also calls it.
    void catchUp();

    std::optional<Entry> entry(EntryId id);
    std::vector<LogLine> lines(const LogFilter& filter, qint64 before, int most);

    [[nodiscard]] const std::map<std::string, QByteArray>& states() const { return state_; }
    [[nodiscard]] QByteArray stateBytes(const std::string& key) const;
    template <class T>
    [[nodiscard]] T state(const std::string& key) const {
        return attempt([&] { return cbor::parsed<T>(stateBytes(key)); }).value_or(T{});
    }
    template <class T>
    [[nodiscard]] Change::StateEdit edit(const std::string& key, const T& value) const {
        return {key, stateBytes(key), cbor::bytes(value)};
    }

Q_SIGNALS:
    void aboutToSwitch();
    // Another campaign is open, so nothing that was known of the last one holds.
    void switched();
    // Anything may have changed: another program wrote to the file, or it has only now opened.
    void reloaded();
    // Play began without the file, so what it did to the party and the map may have been dropped.
    void openedLate();
    void changed(const outrider::Change& change);
    void troubleChanged();

private:
    void adopt(std::unique_ptr<Campaign> file);
    void readState();
    void storeWaiting();
    void setTrouble(std::optional<Problem> trouble);
    void backUpIfDue();
    void backUpOnClosing();
    [[nodiscard]] std::map<EntryId, const Entry*> waitingEntries() const;

    QString path_;
    std::unique_ptr<Campaign> file_;
    Ticker ticker_;
    std::map<std::string, QByteArray> state_;
    std::deque<Change> waiting_;
    std::optional<Problem> trouble_;
    bool isRestoring_ = false;
    QTimer watch_;
    QTimer backups_;
    QTimer afterPaint_;
};

} // namespace outrider
