#include "core/campaign/stored_result.h"

#include "core/campaign/cbor_form.h"

#include <QJsonDocument>

// These names are the campaign file's format. Add to them freely; renaming one needs a migration.
namespace outrider {

template <class Form>
void describe(Form& form, Section& section) {
    form("title", section.title);
    form("facts", section.facts);
}

template <class Form>
void describe(Form& form, RosterLine& line) {
    form("path", line.path);
    form("count", line.count);
    form("hp", line.hitPoints);
    describe(form, line.stats);
}

template <class Form>
void describe(Form& form, Card& card) {
    form("headline", card.headline);
    form("summary", card.summary);
    form("aloud", card.aloud);
    form("facts", card.facts);
    form("sections", card.sections);
    form("roster", card.roster);
}

template <class Form>
void describe(Form& form, Rule& rule) {
    form("source", rule.source);
    form("supplied", rule.supplied);
    form("ruling", rule.ruling);
}

template <class Form>
void describe(Form& form, Offer& offer) {
    form("label", offer.label);
    form("sets", offer.sets);
    form("asks", offer.asks);
    form("again", offer.again);
}

template <class Form>
void describe(Form& form, ResultField& field) {
    form("name", field.name);
    form("label", field.label);
    form("kind", field.kind);
    form("value", field.value);
    form("shown", field.shown);
    form("formula", field.formula);
    form("dice", field.dice);
    form("faces", field.faces);
    form("looked_up", field.lookedUp);
    form("table", field.table);
    form("table_title", field.tableTitle);
    form("range", field.range);
    form("row", field.row);
    form("row_table", field.rowTable);
    form("chance", field.chance);
    form("passed_over", field.passedOver);
    describe(form, field.rule);
    form("key", field.key);
    form("origin", field.origin);
    form("lead", field.lead);
    form("recipe", field.recipe);
    form("children", field.children);
}

namespace {

struct CardsPart {
    Result& result;
};

struct WorkingPart {
    Result& result;
};

template <class Form>
void describe(Form& form, CardsPart& part) {
    form("what", part.result.request.what);
    form("seed", part.result.request.seed);
    form("title", part.result.title);
    form("card", part.result.card);
    form("seen", part.result.seen);
    form("shows", part.result.shows);
    form("reveals", part.result.reveals);
}

template <class Form>
void describe(Form& form, WorkingPart& part) {
    Request& request = part.result.request;
    form("set", request.inputs);
    form("rerolls", request.rerolls);
    form("pins", request.pins);
    form("struck", request.struck);
    form("stand_ins", request.standIns);
    form("is_record", part.result.isRecord);
    form("rule", part.result.rule);
    form("inputs", part.result.inputs);
    form("fields", part.result.fields);
    form("headcount", part.result.headcount);
    form("notices", part.result.notices);
    form("offers", part.result.offers);
}

} // namespace

// A stand-in is kept whole inside the request that uses it.
template <class Form>
void describe(Form& form, Result& result) {
    CardsPart cards{result};
    WorkingPart working{result};
    describe(form, cards);
    describe(form, working);
    form("values", result.values);
}

StoredResult toStored(const Result& result) {
    constexpr int quickest = 1;
    auto& described = const_cast<Result&>(result); // Writing only reads.
    return {cbor::bytes(CardsPart{described}), QJsonDocument(result.values).toJson(QJsonDocument::Compact),
            qCompress(cbor::bytes(WorkingPart{described}), quickest)};
}

Result fromStored(const StoredResult& stored) {
    Result result;
    CardsPart cards{result};
    WorkingPart working{result};
    cbor::parse(stored.cards, cards);
    if (!stored.values.isEmpty()) {
        const QJsonDocument values = QJsonDocument::fromJson(stored.values);
        if (!values.isObject())
            refuse(damagedCause(), Core::tr("restore a backup"));
        result.values = values.object();
    }
    if (!stored.working.isEmpty())
        cbor::parse(qUncompress(stored.working).append(' '),
                    working); // The space turns a failure into bad CBOR.
    return result;
}

} // namespace outrider
