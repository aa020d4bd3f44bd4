#include "app/models/trek.h"

#include "core/campaign/clock.h"
#include "core/campaign/held_inputs.h"
#include "core/support/text.h"
#include "core/travel/sites.h"
#include <QScopedValueRollback>

namespace outrider {

namespace {

// The lines whose pins or re-rolls are not the same in two requests.
std::set<std::string> linesChanged(const Request& a, const Request& b) {
    std::set<std::string> lines;
    const auto compare = [&](const auto& ours, const auto& theirs) {
        for (const auto& [path, value] : ours)
            if (const auto other = theirs.find(path); other == theirs.end() || other->second != value)
                lines.insert(path.substr(0, path.find('.')));
    };
    compare(a.pins, b.pins);
    compare(b.pins, a.pins);
    compare(a.rerolls, b.rerolls);
    return lines;
}

} // namespace

Trek::Trek(Play& play, QObject* parent) : QObject(parent), play_(play) {
    connect(&play.campaign(), &OpenCampaign::changed, this, &Trek::follow);
    connect(&play.campaign(), &OpenCampaign::reloaded, this, &Trek::reload);
    play.setRecordOverruler([this](const Entry& entry) { return overrulable(entry); });
    reload();
}

void Trek::reload() {
    map_ = {};
    last_.reset();
    unknown_.reset();
    play_.succeeded(attempt([&] {
        for (const auto& [key, bytes] : play_.campaign().states())
            map_.read(key, bytes);
    }));
    Q_EMIT changed();
    Q_EMIT moved();
}

void Trek::follow(const Change& change) {
    const Hex was = map_.journey.at;
    bool isOfTheMap = false;
    play_.succeeded(attempt([&] {
        for (const Change::StateEdit& edit : change.state)
            isOfTheMap = map_.read(edit.key, edit.after) || edit.key == clockKey || isOfTheMap;
    }));
    if (!isStepping_ && (isOfTheMap || !change.entries.empty()))
        last_.reset();
    if (!isStepping_ && isOfTheMap)
        unknown_.reset();
    std::vector<Hex> touched;
    for (const Change::StateEdit& edit : change.state)
        if (const auto hex = hexOfKey(edit.key))
            touched.push_back(*hex);
    if (isOfTheMap || isStepping_)
        Q_EMIT changed(&touched);
    if (isStepping_ || was != map_.journey.at)
        Q_EMIT moved();
}

const Today* Trek::today() const {
    return map_.journey.today.day == play_.moment().day ? &map_.journey.today : nullptr;
}

Inputs Trek::settings() const {
    Inputs inputs;
    for (const char* id : {dawnRecipe, encounterRecipe})
        if (const Recipe* recipe = play_.library().recipe(id))
            inputs.merge(play_.inputsFor(*recipe));
    return inputs;
}

void Trek::step(Orders::Span span) {
    play_.withTodaysTables([this, span] {
        take({.orders = {span, settings()}}, {},
             span == Orders::Span::OnePeriod ? tr("Check")
             : span == Orders::Span::March   ? tr("Travel")
                                             : tr("Camp"));
    });
}

void Trek::answer(const std::string& terrain) {
    play_.withTodaysTables([this, terrain] {
        if (!unknown_)
            return;
        const auto paint = [hex = *unknown_, terrain](Draft& draft) {
            auto land = draft.get<Land>(landKey(hex));
            land.terrain = terrain;
            draft.put(landKey(hex), land);
        };
        take({.orders = {waiting_, settings()}, .first = paint}, {}, tr("Travel"));
    });
}

void Trek::dropQuestion() {
    unknown_.reset();
    Q_EMIT changed();
}

// `undone` comes first in the same change, for a step that takes the place of another.
bool Trek::take(LastStep step, const Change& undone, const QString& words) {
    Draft whole = play_.campaign().draft();
    const auto halt = attempt([&] {
        whole.include(undone);
        Draft draft([&](const std::string& key) { return whole.bytes(key); },
                    [&](EntryId id) { return whole.entry(id); }, whole.ticker(), whole.file());
        if (step.first)
            step.first(draft);
        const Halt made = travel(draft, play_.library(), step.orders);
        const auto journey = draft.get<Journey>(journeyKey);
        const auto before = whole.entry(journey.today.entry);
        step.dayBefore = before ? before->result : nullptr;
        step.orders.dayEntry = journey.today.entry;
        step.orders.seed = journey.seed;
        step.change = draft.take();
        step.change.library = play_.tables().library();
        whole.include(step.change);
        return made;
    });
    if (!play_.succeeded(halt))
        return false;
    unknown_ = halt->unknown;
    waiting_ = step.orders.span;
    last_ = std::move(step);
    const QScopedValueRollback stepping(isStepping_, true);
    play_.apply(whole.take(), words, halt->toShow);
    return true;
}

std::optional<Overrulable> Trek::overrulable(const Entry& entry) {
    if (!last_ || entry.id != last_->orders.dayEntry)
        return {};
    auto day = std::make_shared<Result>(*entry.result);
    day->isRecord = false;
    day->request.what.clear(); // It is gathered from several recipes.
    return Overrulable{day, entry.id, [this] { return play_.tables().library(); },
                       [this, day](const Overrulable::Change& change, const QString& words) {
                           return overrule(*day, change, words);
                       }};
}

bool Trek::overrule(const Result& day, const Overrulable::Change& change, const QString& words) {
    const Request wanted = change(day);
    const auto isEarlier = [&](const std::string& line) {
        return last_->dayBefore && last_->dayBefore->field(line) != nullptr;
    };
    if (!last_ || std::ranges::any_of(linesChanged(day.request, wanted), isEarlier))
        return play_.succeeded(
            Outcome<void>(failure(tr("the journey has gone on since that was rolled"),
                                  tr("undo as far as that step, take it again, and then overrule it"))));
    LastStep again = *last_;
    again.orders.overruled = wanted;
    return take(std::move(again),
                keepingLaterInputs(last_->change.reversed(), play_.campaign().stateBytes(inputsKey)), words);
}

bool Trek::edit(const QString& words, const std::function<void(Draft&)>& change) {
    play_.settle();
    Draft draft = play_.campaign().draft();
    if (!play_.succeeded(attempt([&] { change(draft); })))
        return false;
    if (Change made = draft.take(); !made.state.empty() || !made.entries.empty())
        play_.apply(std::move(made), words);
    return true;
}

void Trek::setHeading(int direction) {
    edit(tr("Change course"), [&](Draft& draft) {
        Journey journey = map_.journey;
        journey.heading = direction;
        journey.destination.reset();
        draft.put(journeyKey, journey);
    });
}

void Trek::setDestination(Hex hex) {
    edit(tr("Change course"), [&](Draft& draft) {
        Journey journey = map_.journey;
        journey.destination = hex;
        draft.put(journeyKey, journey);
    });
}

void Trek::placeParty(Hex hex) {
    edit(tr("Move the party"),
         [&](Draft& draft) { outrider::placeParty(draft, play_.library(), hex, settings()); });
}

void Trek::editLand(const std::vector<Hex>& hexes, const QString& words,
                    const std::function<void(Land&)>& change) {
    edit(words, [&](Draft& draft) {
        for (const Hex hex : hexes) {
            Land land = map_.landAt(hex);
            change(land);
            const QByteArray bytes = cbor::bytes(land);
            draft.putBytes(landKey(hex), bytes == cbor::bytes(Land()) ? QByteArray() : bytes);
        }
        if (std::ranges::count(hexes, map_.journey.at) > 0)
            outrider::followHex(draft);
    });
}

void Trek::followHex() {
    edit(tr("Back to the party's hex"), outrider::followHex);
}

void Trek::visit(const Site& site) {
    play_.settle();
    Draft draft = play_.campaign().draft();
    if (const EntryId met = meet(draft, site, play_.moment()); met != 0)
        play_.apply(draft.take(), tr("Visit"), met);
}

bool Trek::canPlaceCard() const {
    const auto& card = play_.current();
    return card && card->status != Status::Discarded && sortOfSite(play_.library(), *card->result);
}

void Trek::placeCard(Hex hex) {
    edit(tr("Put the card on the map"), [&](Draft& draft) {
        Entry card = play_.current().value();
        const Site* there = map_.landAt(hex).site(sortOfSite(play_.library(), *card.result).value());
        if (there != nullptr && there->latest != card.id)
            refuse(tr("hex %1 already has one: %2").arg(qs(hex.number()), qs(there->label)),
                   tr("discard its card first, or choose another hex"));
        card.hex = hex.number();
        draft.put(card);
    });
}

void Trek::setPicture(const QByteArray& bytes, const PictureFit& fit) {
    edit(bytes.isEmpty() ? tr("Remove the picture") : tr("Add a picture"), [&](Draft& draft) {
        draft.putBytes(pictureKey, bytes);
        draft.put(pictureFitKey, fit);
        // A party that has not set out starts on the picture, not far off it.
        if (Journey journey = map_.journey; !journey.isPlaced && !bytes.isEmpty()) {
            journey.at = journey.believed = Hex::at({fit.left + fit.width / 2, fit.top + fit.height / 2});
            draft.put(journeyKey, journey);
        }
    });
}

void Trek::setFit(const PictureFit& fit) {
    edit(tr("Fit the picture"), [&](Draft& draft) { draft.put(pictureFitKey, fit); });
}

} // namespace outrider
