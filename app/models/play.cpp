#include "app/models/play.h"

#include "core/campaign/clock.h"
#include "core/campaign/standing.h"
#include "core/generators/generate.h"
#include "core/generators/subject.h"
#include "core/travel/sites.h"
#include "core/travel/travel.h"

namespace outrider {
namespace {

// The same question again: what the referee went on to ask of the last answer is left out.
Request askedAgain(const Result& result, const Library& library) {
    Request request{result.request.what, freshSeed(), result.request.inputs};
    if (const Recipe* recipe = library.recipe(request.what))
        std::erase_if(request.inputs, [&](const auto& input) {
            return recipe->input(input.first) == nullptr ||
                   std::ranges::any_of(recipe->offers,
                                       [&](const OfferPlan& plan) { return plan.offer.sets == input.first; });
        });
    return request;
}

// A later visit to a site is filed under the first, for as long as its card is of that sort of site.
void keepVisit(const Library& library, const Entry& before, Entry& after) {
    if (const auto sort = sortOfSite(library, *before.result);
        sort && sort == sortOfSite(library, *after.result))
        after.standing = before.standing;
}

// The undo stack grows at each step, and the system can take a fifth of a frame to hand over a fresh large
// page. Asked between steps, it has the next one ready.
void touchSpareMemory() {
    constexpr qsizetype largePage = qsizetype{2} << 20;
    const QByteArray spare(largePage, '\0');
}

} // namespace

// One command serves every edit: undoing a change is storing its reverse.
class Play::Step final : public QUndoCommand {
public:
    Step(Play& play, Change change, const QString& text, EntryId shownBefore, EntryId shownAfter)
        : QUndoCommand(text), play_(play), change_(std::move(change)), shownBefore_(shownBefore),
          shownAfter_(shownAfter) {}

    void redo() override { play_.storeAndShow(change_, shownAfter_); }
    void undo() override { play_.storeAndShow(change_.reversed(), shownBefore_); }

private:
    Play& play_;
    Change change_;
    EntryId shownBefore_;
    EntryId shownAfter_;
};

Play::Play(OpenCampaign& campaign, LibraryStore& tables, QObject* parent)
    : QObject(parent), campaign_(campaign), tables_(tables), pastTables_(campaign, tables) {
    constexpr int mostStepsUndone = 500;
    constexpr int afterThePaint = 15;
    undo_.setUndoLimit(mostStepsUndone);
    connect(&undo_, &QUndoStack::indexChanged, this,
            [] { QTimer::singleShot(afterThePaint, touchSpareMemory); });
    connect(&campaign_, &OpenCampaign::aboutToSwitch, this, &Play::settling);
    connect(&campaign_, &OpenCampaign::switched, this, [this] {
        ++switches_;
        undo_.clear();
        setCurrent({});
    });
    connect(&campaign_, &OpenCampaign::openedLate, &undo_, &QUndoStack::clear);
    connect(&campaign_, &OpenCampaign::reloaded, this, [this] {
        settle();
        const auto newest = campaign_.lines({}, openAbove, 1);
        setCurrent(campaign_.entry(current_ ? current_->id : newest.empty() ? 0 : newest.front().id));
        Q_EMIT stateChanged();
    });
    connect(&campaign_, &OpenCampaign::changed, this, [this](const Change& change) {
        if (!change.state.empty())
            Q_EMIT stateChanged();
    });
    connect(&tables_, &LibraryStore::aboutToChange, this, [this] {
        if (current_ && current_->library == library().fingerprint())
            pastTables_.keep(tables_.library());
    });
    connect(&pastTables_, &PastTables::loaded, this, &Play::loadTablesOfCurrent);
}

void Play::show(EntryId id) {
    if (current_ && current_->id == id)
        return;
    settle();
    setCurrent(campaign_.entry(id));
}

void Play::setCurrent(std::optional<Entry> entry) {
    current_ = std::move(entry);
    loadTablesOfCurrent();
    Q_EMIT currentChanged();
}

// Ahead of need, so that they are ready by the time the referee overrules anything.
void Play::loadTablesOfCurrent() {
    if (current_ && !current_->result->isRecord)
        std::ignore = pastTables_.find(current_->library);
}

Outcome<std::shared_ptr<const Library>> Play::libraryOfCurrent() {
    auto found = pastTables_.find(current_ ? current_->library : library().fingerprint());
    return found && *found == nullptr ? tl::unexpected(stillLoading()) : found;
}

void Play::withTodaysTables(std::function<void()> action) {
    tables_.whenLoaded([this, campaign = switches_, action = std::move(action)] {
        if (campaign != switches_)
            return;
        settle();
        action();
    });
}

// What was asked of one card is not done to another that has been shown meanwhile.
void Play::withCurrentAndTodaysTables(std::function<void()> action) {
    withTodaysTables([this, card = current_ ? current_->id : 0, action = std::move(action)] {
        if (current_ && current_->id == card)
            action();
    });
}

Overrulable Play::overrulable() {
    if (auto record = current_ && recordOverruler_ ? recordOverruler_(*current_) : std::nullopt)
        return *record;
    return {
        current_ ? current_->result : nullptr, current_ ? current_->id : 0,
        [this] { return libraryOfCurrent().value_or(nullptr); },
        [this](const Overrulable::Change& change, const QString& words) { return overrule(change, words); }};
}

void Play::apply(Change change, const QString& text, std::optional<EntryId> toShow) {
    if (std::ranges::any_of(change.entries, [](const Change::EntryEdit& edit) {
            return (edit.before && !edit.before->hex.empty()) || (edit.after && !edit.after->hex.empty());
        })) {
        Draft draft = campaign_.draft();
        draft.include(change);
        if (succeeded(attempt([&] {
                for (const Change::EntryEdit& edit : change.entries)
                    followSite(draft, library(), edit.id());
            })))
            change = draft.take();
    }
    const EntryId shown = current_ ? current_->id : 0;
    undo_.push(new Step(*this, std::move(change), text, shown, toShow.value_or(shown)));
}

void Play::storeAndShow(const Change& change, EntryId toShow) {
    campaign_.store(keepingLaterInputs(change, campaign_.stateBytes(inputsKey)));
    const auto edit =
        std::ranges::find(change.entries.rbegin(), change.entries.rend(), toShow, &Change::EntryEdit::id);
    if (edit != change.entries.rend())
        setCurrent(edit->after);
    else if (toShow != (current_ ? current_->id : 0))
        setCurrent(campaign_.entry(toShow));
}

void Play::setParty(const Party& party, const QString& text) {
    if (party != this->party())
        apply({.state = {campaign_.edit(partyKey, party)}}, text);
}

Moment Play::moment() const {
    return campaign_.state<Moment>(clockKey);
}

void Play::setMoment(const Moment& moment) {
    if (moment != this->moment())
        apply({.state = {campaign_.edit(clockKey, moment)}}, tr("Set the day"));
}

void Play::setPrep(bool on) {
    if (std::exchange(isPrep_, on) != on)
        Q_EMIT prepChanged(on);
}

Inputs Play::inputsFor(const Recipe& recipe) const {
    return inputsHeldFor(library(), recipe, party(), campaign_.state<Inputs>(inputsKey));
}

void Play::setInput(const Recipe& recipe, const Input& input, const std::string& value) {
    auto held = campaign_.state<Inputs>(inputsKey);
    const auto before = held;
    if (value.empty())
        held.erase(heldName(recipe, input));
    else
        held[heldName(recipe, input)] = value;
    if (held != before)
        campaign_.store({.state = {campaign_.edit(inputsKey, held)}});
}

Outcome<Entry> Play::newEntry(const Request& request, Status status) {
    return attempt([&] {
        Entry entry =
            campaign_.ticker().newEntry(orRefuse(generate(library(), request)), library(), status, moment());
        bringInStanding(campaign_.file(), library(), entry);
        return entry;
    });
}

void Play::roll(const std::string& what) {
    withTodaysTables([this, what] {
        const Recipe* recipe = library().recipe(what);
        Request request{what, freshSeed(), recipe != nullptr ? inputsFor(*recipe) : Inputs()};
        const Recipe* dawn = library().recipe(dawnRecipe);
        std::string hex;
        if (what == encounterRecipe && !isPrep_ && dawn != nullptr && usesMap(inputsFor(*dawn)))
            hex =
                attempt([&] { return takeToPartysHex(campaign_.draft(), library(), request); }).value_or("");
        rollRequest(request, hex);
    });
}

bool Play::rollRequest(const Request& request, const std::string& hex) {
    auto entry = newEntry(request, isPrep_ ? Status::Prepared : Status::Played);
    if (!succeeded(entry))
        return false;
    entry->hex = hex;
    apply({{{{}, *entry}}, {}, tables_.library()}, tr("Roll"), entry->id);
    return true;
}

void Play::prepare(const std::string& what, int count) {
    withTodaysTables([this, what, count] {
        const Recipe* recipe = library().recipe(what);
        const Inputs inputs = recipe != nullptr ? inputsFor(*recipe) : Inputs();
        Change change{.library = tables_.library()};
        for (int i = 0; i < count; ++i) {
            auto entry = newEntry({what, freshSeed(), inputs}, Status::Prepared);
            if (!succeeded(entry))
                return;
            change.entries.push_back({{}, std::move(*entry)});
        }
        const EntryId last = change.entries.back().id();
        apply(std::move(change), tr("Prepare"), last);
    });
}

void Play::rollAnother() {
    withCurrentAndTodaysTables([this] {
        auto entry =
            newEntry(askedAgain(*current_->result, library()),
                     isPrep_ || current_->status == Status::Prepared ? Status::Prepared : Status::Played);
        if (!succeeded(entry))
            return;
        entry->moment = current_->moment;
        entry->hex = current_->hex;
        Entry discarded = *current_;
        discarded.status = Status::Discarded;
        apply({{{current_, discarded}, {{}, *entry}}, {}, tables_.library()}, tr("Roll another"), entry->id);
    });
}

void Play::rollAfresh() {
    withCurrentAndTodaysTables([this] {
        const auto fresh = newEntry(askedAgain(*current_->result, library()), current_->status);
        if (!succeeded(fresh))
            return;
        Entry entry = *current_;
        entry.result = fresh->result;
        entry.library = fresh->library;
        entry.standing = fresh->standing;
        keepVisit(library(), *current_, entry);
        entry.remarks.wounds = fresh->remarks.wounds;
        entry.remarks.revealed.clear();
        apply({{{current_, entry}}, {}, tables_.library()}, tr("Roll afresh"));
    });
}

bool Play::overrule(const std::function<Request(const Result&)>& change, const QString& text) {
    settle();
    if (!current_)
        return false;
    Entry entry = *current_;
    const auto changed = attempt([&] {
        const auto library = orRefuse(libraryOfCurrent());
        entry.result = std::make_shared<const Result>(orRefuse(generate(*library, change(*entry.result))));
        bringInStanding(campaign_.file(), *library, entry);
        keepVisit(*library, *current_, entry);
    });
    if (succeeded(changed))
        apply({{{current_, entry}}}, text);
    return changed.has_value();
}

void Play::editCurrent(const QString& text, const std::function<void(Entry&)>& change) {
    settle();
    if (!current_)
        return;
    Entry entry = *current_;
    change(entry);
    apply({{{current_, entry}}}, text);
}

void Play::keep() {
    editCurrent(tr("Keep"), [](Entry& entry) {
        entry.status = Status::Prepared;
        entry.hex.clear();
    });
}

void Play::discard() {
    editCurrent(tr("Discard"), [](Entry& entry) { entry.status = Status::Discarded; });
}

void Play::useNow() {
    settle();
    const Recipe* recipe = current_ ? library().recipe(current_->result->request.what) : nullptr;
    const auto play = [this](Entry& entry) {
        entry.status = Status::Played;
        campaign_.ticker().moveToEnd(entry, moment());
    };
    if (!current_ || recipe == nullptr || !recipe->standing || current_->status != Status::Prepared)
        return editCurrent(tr("Use now"), play);
    // A standing patrol stays on its list. The log gets this meeting with it.
    Entry met = *current_;
    play(met);
    met.standing = std::exchange(met.id, met.position);
    met.remarks = {.title = met.remarks.title, .wounds = met.remarks.wounds};
    apply({{{{}, met}}}, tr("Use now"), met.id);
}

void Play::remove(const std::vector<EntryId>& ids) {
    settle();
    Change change;
    for (const EntryId id : ids)
        if (auto entry = campaign_.entry(id))
            change.entries.push_back({std::move(entry), {}});
    if (!change.entries.empty())
        apply(std::move(change), tr("Delete"));
}

void Play::changeRemarks(EntryId id, const QString& text, const std::function<void(Remarks&)>& change) {
    const auto before = current_ && current_->id == id ? current_ : campaign_.entry(id);
    if (!before)
        return;
    Entry after = *before;
    change(after.remarks);
    if (after.remarks != before->remarks)
        apply({{{before, after}}}, text);
}

} // namespace outrider
