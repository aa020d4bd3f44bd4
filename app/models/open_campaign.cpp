#include "app/models/open_campaign.h"

#include "app/models/background.h"
#include "core/campaign/backups.h"
#include "core/campaign/held_inputs.h"

#include <QDir>
#include <set>

using namespace std::chrono_literals;

namespace outrider {
namespace {

// Long enough for another program's one write, and short enough not to hold up the table.
constexpr int patienceInPlay = 80;

void applyTo(std::map<std::string, QByteArray>& state, const Change& change) {
    for (const Change::StateEdit& edit : change.state) {
        if (edit.after.isEmpty())
            state.erase(edit.key);
        else
            state[edit.key] = edit.after;
    }
}

Outcome<std::unique_ptr<Campaign>> openForPlay(const QString& path, int patience) {
    if (path == defaultCampaignPath())
        QDir().mkpath(dataFolder());
    return Campaign::open(path, Campaign::Open::OrCreate, patience);
}

} // namespace

OpenCampaign::OpenCampaign(QObject* parent) : QObject(parent) {
    connect(&watch_, &QTimer::timeout, this, &OpenCampaign::catchUp);
    connect(&backups_, &QTimer::timeout, this, &OpenCampaign::backUpIfDue);
    afterPaint_.setSingleShot(true);
    connect(&afterPaint_, &QTimer::timeout, this, [this] {
        if (file_ && file_->tidy())
            afterPaint_.start();
    });
    watch_.start(1s);
}

OpenCampaign::~OpenCampaign() {
    blockSignals(true);
    storeWaiting();
    backUpOnClosing();
    backgroundPool().waitForDone();
}

QString OpenCampaign::name() const {
    return QFileInfo(path_).completeBaseName();
}

Outcome<void> OpenCampaign::open(const QString& path) {
    Q_EMIT aboutToSwitch();
    catchUp();
    auto file = openForPlay(path, patienceInPlay);
    if (!file)
        return tl::unexpected(file.error());
    backUpOnClosing();
    // What could not be stored in the last campaign moves to this one rather than be lost: its entries do,
    // but not its party or its map.
    for (Change& change : waiting_)
        change.state.clear();
    path_ = QFileInfo(path).absoluteFilePath();
    adopt(std::move(*file));
    Q_EMIT switched();
    Q_EMIT reloaded();
    return {};
}

void OpenCampaign::openOrWait(const QString& path) {
    if (const auto opened = open(path); !opened)
        waitFor(path, opened.error());
}

void OpenCampaign::waitFor(const QString& path, const Problem& why) {
    backUpOnClosing();
    path_ = QFileInfo(path).absoluteFilePath();
    state_.clear();
    setTrouble(why);
    Q_EMIT switched();
    Q_EMIT reloaded();
}

void OpenCampaign::adopt(std::unique_ptr<Campaign> file) {
    file_ = std::move(file);
    ticker_.skipPast(file_->ticker().next());
    setTrouble({});
    // Play without the file began from a blank party, clock and map. Those must not replace the real ones.
    auto stored = file_->statesUnder({}).value_or(std::map<std::string, QByteArray>());
    // The map and the battle each lie under several keys, and are kept or dropped whole.
    const auto wholeOf = [](const std::string& key) { return key.substr(0, key.find_first_of("/-")); };
    std::set<std::string> dropped;
    for (Change& change : waiting_) {
        for (const Change::StateEdit& edit : change.state)
            if (stored[edit.key] != edit.before)
                dropped.insert(wholeOf(edit.key));
        std::erase_if(change.state,
                      [&](const Change::StateEdit& edit) { return dropped.contains(wholeOf(edit.key)); });
        applyTo(stored, change);
    }
    storeWaiting();
    readState();
    backups_.start(5s);
}

void OpenCampaign::readState() {
    if (auto stored = file_->statesUnder({}))
        state_ = std::move(*stored);
    else
        setTrouble(stored.error());
    for (const Change& change : waiting_)
        applyTo(state_, change);
}

void OpenCampaign::setTrouble(std::optional<Problem> trouble) {
    // The file is tried again every second, and a lock that has lasted is not worth holding up the window
    // for.
    if (file_)
        file_->setPatience(trouble ? 0 : patienceInPlay);
    if (std::exchange(trouble_, std::move(trouble)) != trouble_)
        Q_EMIT troubleChanged();
}

Draft OpenCampaign::draft() {
    return {[this](const std::string& key) { return stateBytes(key); },
            [this](EntryId id) { return entry(id); }, ticker_, file_.get()};
}

void OpenCampaign::store(const Change& change) {
    // While the file is known to be failing, only the timer tries it, so that a roll never waits on it.
    waiting_.push_back(change);
    if (waiting_.size() == 1)
        storeWaiting();
    applyTo(state_, change);
    Q_EMIT changed(change);
}

void OpenCampaign::storeWaiting() {
    if (!file_ || waiting_.empty())
        return;
    for (; !waiting_.empty(); waiting_.pop_front())
        if (const auto stored = file_->store(waiting_.front()); !stored)
            return setTrouble(stored.error());
    afterPaint_.start(20ms);
    // Damage in one part of the file is not mended by a write to another.
    if (trouble_ && trouble_->cause != damagedCause())
        setTrouble({});
}

void OpenCampaign::catchUp() {
    if (!file_ && !path_.isEmpty() && !isRestoring_) {
        auto file = openForPlay(path_, 0);
        if (!file)
            return setTrouble(file.error());
        adopt(std::move(*file));
        Q_EMIT openedLate();
        Q_EMIT reloaded();
    }
    storeWaiting();
    if (file_ && file_->wasChangedElsewhere()) {
        ticker_.skipPast(file_->lastPosition());
        readState();
        Q_EMIT reloaded();
    }
}

std::map<EntryId, const Entry*> OpenCampaign::waitingEntries() const {
    std::map<EntryId, const Entry*> entries; // Null for one that is deleted.
    for (const Change& change : waiting_)
        for (const Change::EntryEdit& edit : change.entries)
            entries[edit.id()] = edit.after ? &*edit.after : nullptr;
    return entries;
}

bool OpenCampaign::hasUnstoredState() const {
    return std::ranges::any_of(waiting_, [](const Change& change) {
        return std::ranges::any_of(change.state,
                                   [](const Change::StateEdit& edit) { return edit.key != inputsKey; });
    });
}

bool OpenCampaign::isUnstored(EntryId id) const {
    return waitingEntries().contains(id);
}

std::optional<Entry> OpenCampaign::entry(EntryId id) {
    const auto waiting = waitingEntries();
    if (const auto found = waiting.find(id); found != waiting.end())
        return found->second != nullptr ? std::optional(*found->second) : std::nullopt;
    auto stored = file_ ? file_->entry(id) : std::optional<Entry>();
    if (!stored)
        setTrouble(stored.error());
    return stored.value_or(std::nullopt);
}

std::vector<LogLine> OpenCampaign::lines(const LogFilter& filter, qint64 before, int most) {
    auto stored = file_ ? file_->lines(filter, before, most) : std::vector<LogLine>();
    if (!stored)
        setTrouble(stored.error());
    std::vector<LogLine> lines = stored ? std::move(*stored) : std::vector<LogLine>();
    const qint64 oldest = std::ssize(lines) == most ? lines.back().position : 0;
    for (const auto& [id, entry] : waitingEntries()) {
        std::erase_if(lines, [id = id](const LogLine& line) { return line.id == id; });
        // The file has not seen these, so it cannot search them. They show in any search until it has.
        if (entry != nullptr && entry->position < before && entry->position >= oldest &&
            entry->status == filter.status.value_or(entry->status) &&
            (filter.what.empty() || filter.what == entry->result->request.what) &&
            (filter.position == 0 || filter.position == entry->position))
            lines.push_back(lineOf(*entry));
    }
    std::ranges::sort(lines, std::greater(), &LogLine::position);
    return lines;
}

QByteArray OpenCampaign::stateBytes(const std::string& key) const {
    const auto found = state_.find(key);
    return found != state_.end() ? found->second : QByteArray();
}

std::function<Outcome<bool>()> OpenCampaign::copier(const QString& path) const {
    Change state;
    for (const auto& [key, bytes] : state_)
        state.state.push_back({key, {}, bytes});
    return [from = file_ ? path_ : QString(), path, waiting = waiting_, state] {
        return attempt([&] {
            const auto copied =
                from.isEmpty()
                    ? Outcome<void>(failure(damagedCause(), {}))
                    : Campaign::open(from, Campaign::Open::Existing).and_then([&](const auto& file) {
                          return file->copyTo(path);
                      });
            // Of a damaged file nothing can be copied, but this evening, the party and the map can still be
            // saved.
            if (!copied && copied.error().cause != damagedCause() &&
                copied.error().cause != notACampaignCause())
                orRefuse(copied);
            const auto copy = orRefuse(Campaign::open(path, Campaign::Open::OrCreate));
            for (const Change& change : waiting)
                orRefuse(copy->store(change));
            if (!copied)
                orRefuse(copy->store(state));
            return copied.has_value();
        });
    };
}

void OpenCampaign::restoreBackup(const std::function<void(const Outcome<QString>&)>& done) {
    const auto backups = backupsOf(path_);
    if (backups.empty())
        return done(failure(tr("there is no backup of this campaign"), tr("start a new campaign")));
    if (std::exchange(isRestoring_, true))
        return;
    Q_EMIT aboutToSwitch();
    file_.reset();
    inBackground(
        this, [path = path_, backup = backups.front()] { return restore(path, backup); },
        [this, done](const Outcome<QString>& aside) {
            isRestoring_ = false;
            Q_EMIT aboutToSwitch();
            Q_EMIT switched();
            catchUp();
            done(aside);
        });
}

void OpenCampaign::backUpIfDue() {
    backups_.start(15min);
    if (!file_ || !needsBackup(path_))
        return;
    inBackground(
        this, [path = path_] { return backUp(path); },
        [this](const Outcome<void>& made) {
            if (!made && made.error().cause == damagedCause() && made.error().place.file == path_)
                setTrouble(made.error());
        });
}

// A large campaign would keep the referee waiting. It is backed up when it is next opened.
void OpenCampaign::backUpOnClosing() {
    constexpr qint64 largestAtClosing = 20'000'000;
    if (!file_)
        return;
    const bool isDue = QFileInfo(path_).size() < largestAtClosing && needsBackup(path_);
    file_.reset();
    if (isDue)
        backgroundPool().start([path = path_] { std::ignore = backUp(path); });
}

} // namespace outrider
